//! Health, logs, metrics and what an operator is told.

use super::*;

#[tokio::test]
async fn metrics_are_on_their_own_address_and_a_json_log_holds_no_secret() {
    let folder = TempDir::new().unwrap();
    let server =
        Process::start(folder.path(), &["--metrics-listen", "127.0.0.1:0", "--log-format", "json", "--max-rooms", "1"]);
    assert!(server.is_ready().await);
    let (tv, mut ada) = server.racing(&server).await;
    assert!(!server.is_ready().await, "a server that is full takes no rooms");
    ada.ask(json!({"type": "back", "seat": 1})).await;
    let mut late = server.connect().await;
    late.ask(json!({"type": "create", "protocol": 1})).await;

    let address = server.greeting.split("http://").last().unwrap().split('/').next().unwrap().parse().unwrap();
    let text = String::from_utf8(Endpoint { address }.get("/metrics", "").await.1).unwrap();
    let figure = |name: &str| -> u32 {
        let line = text.lines().find_map(|line| line.strip_prefix(&format!("blob_island_{name} ")));
        line.unwrap_or_else(|| panic!("no {name} in {text}")).parse().unwrap()
    };
    let counts =
        ["rooms", "connections", r#"refusals_total{code="not_now"}"#, r#"refusals_total{code="rate_limited"}"#];
    assert_eq!(counts.map(figure), [1, 3, 1, 1]);
    assert!(figure("tick_lag_seconds_count") > 0 && figure(r#"store_seconds_count{work="save_rooms"}"#) > 0);
    assert!(server.get("/metrics", "").await.0.starts_with("http/1.0 404"));

    let lines: Vec<Value> = server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["message"] == "opened" && line["span"]["code"] == tv.welcome["code"]));
    assert!([&tv, &ada].iter().all(|client| !server.log().contains(client.welcome["token"].as_str().unwrap())));
}

#[test]
fn the_health_command_tells_whether_the_server_is_there() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]);
    let port = server.address.port().to_string();
    assert_eq!(tool(folder.path(), &["health", "--port", &port]), Ok(String::new()));
    server.stop();
    assert!(tool(folder.path(), &["health", "--port", &port]).unwrap_err().contains("no server answers"));
}

#[test]
fn a_database_that_cannot_be_used_gets_one_line_without_its_password() {
    let (database, folder) = (Database::start(), TempDir::new().unwrap());
    Process::node(&database.url()).stop();
    database.query("INSERT INTO version VALUES (99)");
    let url = database.url().replace("blob@", "blob:hunter2@");
    for (url, cause) in [
        (url.clone(), "newer version"),
        (url.replace("/postgres", "/other"), "does not exist"),
        (format!("{url}?sslmode=require"), "TLS"),
        (format!("{url}?colour=blue"), "colour"),
        (format!("{url}?options=-c%20default_transaction_read_only%3Don"), "read-only"),
        (url.replace("postgres:", "mysql:"), "expected an address"),
    ] {
        let line = tool(folder.path(), &["--database-url", &url]).unwrap_err();
        assert!(line.contains(cause) && line.lines().count() == 1 && !line.contains("hunter2"), "{line}");
    }
    assert_eq!(database.query("SELECT count(*) FROM nodes"), "0");
}

#[test]
fn the_manual_names_every_flag_and_every_command() {
    let manual = include_str!("../../../docs/flags.md");
    let help = tool(Path::new("unused"), &["--help"]).unwrap();
    let flags =
        help.split_whitespace().filter(|word| word.starts_with("--") && !["--help", "--version"].contains(word));
    let commands = help.split("Commands:\n").nth(1).unwrap().lines().map_while(|line| line.split_whitespace().next());
    let names = flags
        .map(str::to_owned)
        .chain(commands.filter(|&name| name != "help").map(|name| format!("blob-island {name}")));
    assert_eq!(names.filter(|name| !manual.contains(&format!("`{name}"))).collect::<Vec<_>>(), [""; 0]);
}
