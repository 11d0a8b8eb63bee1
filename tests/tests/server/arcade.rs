use blob_tests::eventually;

use super::*;

/// The shortest way through Spring's level 3.
const SMILE: &str = "rdldddrdrrrruruuuudlulldd";

fn key(name: &str) -> String {
    format!("{name}'s sixteen characters")
}

async fn solo(site: &Site, name: &str, game: Value) -> (Client, Value) {
    let mut hello = json!({"type": "solo", "protocol": 1, "name": name, "player_key": key(name)});
    hello.as_object_mut().unwrap().extend(game.as_object().unwrap().clone());
    let mut player = site.connect().await;
    player.send(hello).await;
    let [welcome, run] = [player.next().await.unwrap(), player.next().await.unwrap()];
    assert_eq!([&welcome["type"], &run["type"]], ["welcome", "run"]);
    (player, run)
}

pub fn smile_moves(detours: usize) -> Vec<Value> {
    let name_of = |letter| ["up", "down", "left", "right"].into_iter().find(|name| name.starts_with(letter));
    ("rl".repeat(detours) + SMILE).chars().map(|letter| json!([0, name_of(letter)])).collect()
}

/// Starts level 3, and sends its solution after `detours` steps there and back.
async fn smile(site: &Site, name: &str, detours: usize) -> (Client, Value) {
    let (mut player, run) = solo(site, name, json!({"game": "spring", "level": 3})).await;
    let moves = smile_moves(detours);
    player.send(json!({"type": "moves", "run": run["run"], "from": 0, "moves": moves, "tick": 0, "score": 1})).await;
    (player, run)
}

/// Drives the snake into the top hedge, which takes 55 ticks, and reports that a second later.
async fn crash(site: &Site, player: &mut Client, run: &Value) -> Value {
    player.send(json!({"type": "moves", "run": run["run"], "from": 0, "moves": [[0, "up"]], "tick": 0})).await;
    player.expect("acked").await;
    site.control(player, json!({"pass_seconds": 1})).await;
    player.send(json!({"type": "moves", "run": run["run"], "from": 1, "moves": [], "tick": 55})).await;
    player.expect("result").await
}

async fn get(site: &Site, path: &str, headers: &str) -> (u16, Value) {
    let (head, body) = site.get(path, headers).await;
    (head[9..12].parse().unwrap(), serde_json::from_slice(&body).unwrap())
}

fn column(entries: &Value, field: &str) -> Value {
    entries.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

#[tokio::test]
async fn the_server_scores_a_run_ranks_it_and_serves_its_replay() {
    let site = Site::start().await;
    let (mut ada, run) = smile(&site, "Ada", 0).await;
    assert_eq!(ada.expect("acked").await["moves"], 25);
    let result = json!({"type": "result", "run": run["run"], "score": 25, "ranked": true, "rank": 1});
    assert_eq!(ada.expect("result").await, result);
    schema::check_transcript(&ada);

    let (_, board) = get(&site, "/api/leaderboards/spring-3?period=week&limit=&cursor=", "").await;
    assert_eq!(
        (column(&board["entries"], "run"), &board["next"], &board["rules"]),
        (json!([run["run"]]), &Value::Null, &json!(1))
    );
    assert!(!board.to_string().contains("sixteen"));
    let (_, replay) = get(&site, &format!("/api/runs/{}", run["run"].as_str().unwrap()), "").await;
    assert_eq!([&replay["format"], &replay["rules"], &replay["level"]], [1, 1, 3]);
    assert_eq!((&replay["seed"], &replay["moves"][24]), (&run["seed"], &json!([0, "down"])));
}

#[tokio::test]
async fn a_board_has_pages_and_tells_a_player_their_rank_with_their_neighbours() {
    let site = Site::start().await;
    for (name, detours) in [("G", 9), ("B", 1), ("C", 1), ("D", 2), ("E", 3), ("A", 0), ("F", 4), ("G", 5), ("A", 7)] {
        smile(&site, name, detours).await.0.expect("result").await;
    }
    let (mut pages, mut cursor) = (Vec::new(), json!(""));
    while let Some(after) = cursor.as_str() {
        let (_, page) = get(&site, &format!("/api/leaderboards/spring-3?limit=3&cursor={after}"), "").await;
        pages.push(json!([column(&page["entries"], "rank"), column(&page["entries"], "name")]));
        cursor = page["next"].clone();
    }
    assert_eq!(json!(pages), json!([[[1, 2, 3], ["A", "B", "C"]], [[4, 5, 6], ["D", "E", "F"]], [[7], ["G"]]]));
    let (_, board) =
        get(&site, "/api/leaderboards/spring-3?limit=1", &format!("Authorization: Bearer {}\r\n", key("F"))).await;
    assert_eq!(
        (&board["you"]["rank"], column(&board["you"]["entries"], "score")),
        (&json!(6), json!([29, 31, 33, 35]))
    );
}

#[tokio::test]
async fn a_run_that_is_ahead_of_real_time_is_unranked_and_told_why() {
    let site = Site::start().await;
    let (mut ada, run) = solo(&site, "Ada", json!({"game": "wallnumber"})).await;
    ada.send(json!({"type": "moves", "run": run["run"], "from": 0, "moves": [], "tick": 9999})).await;
    let result = ada.expect("result").await;
    assert_eq!((&result["score"], &result["ranked"], &result["reason"]), (&json!(194), &json!(false), &json!("ahead")));
    assert_eq!(get(&site, "/api/leaderboards/wallnumber", "").await.1["entries"], json!([]));
}

#[tokio::test]
async fn the_daily_challenge_has_one_seed_a_board_of_its_own_and_replays_that_stay_shut() {
    let site = Site::start().await;
    let (mut ada, run) = solo(&site, "Ada", json!({"game": "snake", "daily": true})).await;
    for (game, is_same) in [(json!({"game": "snake", "daily": true}), true), (json!({"game": "snake"}), false)] {
        assert_eq!(solo(&site, "Bo", game).await.1["seed"] == run["seed"], is_same);
    }
    assert_eq!(crash(&site, &mut ada, &run).await["rank"], 1);
    assert_eq!(column(&get(&site, "/api/leaderboards/snake-daily", "").await.1["entries"], "name"), json!(["Ada"]));
    assert_eq!(get(&site, "/api/leaderboards/snake", "").await.1["entries"], json!([]));
    assert_eq!(get(&site, &format!("/api/runs/{}", run["run"].as_str().unwrap()), "").await.0, 403);
}

#[tokio::test]
async fn a_past_challenges_replay_is_open() {
    use blob_island::store::{PlayerId, Score, Sqlite, Store};
    let site = Site::start().await;
    let (run, name, replay, player) = ("old".into(), "Ada".into(), "{}".into(), PlayerId("ada".into()));
    let (board, challenge_day) = ("fire-daily".parse().unwrap(), "2020-02-29".parse().ok());
    let score = Score { run, board, challenge_day, player, name, score: 7, ranked: true, replay };
    Sqlite::open(site.folder.path()).unwrap().save(&[(score, "2020-02-29T12:00:00Z".parse().unwrap())]).unwrap();
    let (_, board) = get(&site, "/api/leaderboards/fire-daily?day=2020-02-29", "").await;
    assert_eq!(
        board["entries"],
        json!([{"rank": 1, "name": "Ada", "score": 7, "run": "old", "at": "2020-02-29T12:00:00Z"}])
    );
    assert_eq!(get(&site, "/api/runs/old", "").await.0, 200);
}

#[tokio::test]
async fn while_the_store_is_stuck_play_goes_on_and_the_score_is_saved_when_it_is_back() {
    let site = Site::start().await;
    let jam = rusqlite::Connection::open(site.folder.path().join("blob-island.sqlite")).unwrap();
    jam.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let (mut ada, _) = smile(&site, "Ada", 0).await;
    assert_eq!(ada.expect("unsaved").await["score"], 25);
    let (mut bo, _) = smile(&site, "Bo", 1).await;
    bo.expect("acked").await;
    bo.send(json!({"type": "leave"})).await;
    // By a host's commands and a real countdown, since those are what must go on.
    ada.meanwhile(site.racing(&site)).await;
    assert!(ada.transcript.iter().all(|(_, message)| message["type"] != "result"));

    jam.execute_batch("COMMIT").unwrap();
    assert_eq!(ada.expect("result").await["rank"], 1);
    let names = async || column(&site.json("/api/leaderboards/spring-3").await["entries"], "name");
    eventually(async || names().await == json!(["Ada", "Bo"])).await;
}

#[tokio::test]
async fn a_contests_scores_go_to_the_same_leaderboard() {
    let site = Site::start().await;
    let mut tv = site.tv().await;
    let mut ada = site.join(&tv, "Ada").await;
    tv.send(json!({"type": "host", "epoch": 0, "command": "choose", "game": "snake"})).await;
    tv.command("start").await;
    ada.reach("PRE_CONTEST").await;
    ada.input(json!({"kind": "ready"})).await;
    let run = quickly(tv.meanwhile(ada.expect("run"))).await;
    tv.meanwhile(crash(&site, &mut ada, &run)).await;
    tv.reach("POST_CONTEST").await;
    assert_eq!(tv.sees("players")[0]["state"]["body"][0], json!([10, 0]));
    assert_eq!(
        column(&get(&site, "/api/leaderboards/snake?period=day", "").await.1["entries"], "name"),
        json!(["Ada"])
    );
    [&tv, &ada].into_iter().for_each(schema::check_transcript);
}

#[tokio::test]
async fn bad_requests_are_refused_with_the_cause() {
    let site = Site::start().await;
    for (path, status, cause) in [
        ("leaderboards/chess", 404, "wallnumber, snake"),
        ("leaderboards/spring-9", 404, "levels 1 to 8"),
        ("leaderboards/spring-1-daily", 404, "No such board"),
        ("leaderboards/fire?period=year", 400, "all, week or day"),
        ("leaderboards/fire?limit=0", 400, "`limit`"),
        ("leaderboards/fire?cursor='%20OR%201", 400, "`cursor`"),
        ("leaderboards/fire?day=31/01/2026", 400, "2026-01-31"),
        ("runs/nothing", 404, "no such run"),
    ] {
        let (got, body) = get(&site, &format!("/api/{path}"), "").await;
        assert!(got == status && body["message"].as_str().unwrap().contains(cause), "{path}: {got} {body}");
    }
    let mut player = site.connect().await;
    for (field, value, cause) in [
        ("game", json!("chess"), "no game"),
        ("level", json!(9), "levels 1 to 8"),
        ("daily", json!(true), "no daily challenge"),
        ("name", json!(""), "Type a name"),
        ("player_key", json!("short"), "16 to 64"),
    ] {
        let mut hello =
            json!({"type": "solo", "protocol": 1, "game": "spring", "name": "Ada", "player_key": key("Ada")});
        hello[field] = value;
        player.send(hello).await;
        assert!(player.expect("error").await["message"].as_str().unwrap().contains(cause), "{field}");
    }
}

#[tokio::test]
async fn a_key_finds_its_own_bests_and_a_run_its_name_and_score() {
    let site = Site::start().await;
    let (mut ada, run) = smile(&site, "Ada", 1).await;
    ada.expect("result").await;
    let bests = async |headers: &str| get(&site, "/api/bests", headers).await.1["boards"].clone();
    let as_player = |name| format!("Authorization: Bearer {}\r\n", key(name));
    let own = bests(&as_player("Ada")).await;
    assert_eq!((own.as_object().unwrap().len(), &own["spring-3"]["score"]), (1, &json!(27)));
    assert_eq!([bests(&as_player("Bo")).await, bests("").await], [json!({}), json!({})]);

    let summary = get(&site, &format!("/api/runs/{}/summary", run["run"].as_str().unwrap()), "").await;
    assert_eq!(summary, (200, json!({"name": "Ada", "score": 27, "ranked": true})));
    assert_eq!(get(&site, "/api/runs/nobodys/summary", "").await.0, 404);
}
