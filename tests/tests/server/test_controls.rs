//! Nobody can reach the test controls on a server that was not started with them.

use super::*;

#[tokio::test]
async fn the_route_exists_only_with_its_flag() {
    assert!(!blob_island::Config::default().test_controls);
    for (has_flag, status, state) in [(false, 404, "START"), (true, 200, "END")] {
        let site = Site::start_with(|config| config.test_controls = has_flag).await;
        let tv = site.tv().await;
        let _ada = site.join(&tv, "Ada").await;
        let path = format!("/test/rooms/{}", tv.welcome["code"].as_str().unwrap());
        let skip = json!({"skip_to": {"state": "END", "winners": []}}).to_string();
        assert_eq!(site.post(&path, "Content-Type: application/json\r\n", &skip).await.0, status);
        assert_eq!(site.resume(&tv.welcome).await.view["state"], state);
    }
}
