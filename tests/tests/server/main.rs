//! Black-box tests: the real server, over real sockets, in real time.

mod absence;
mod arcade;
mod game;
mod https;
mod joining;
mod limits;
mod messages;
mod pages;
mod polling;
mod restarts;
mod schema;

use blob_tests::{Client, Site};
use serde_json::{Value, json};

/// A room with one player, just after "go" in the race.
async fn racing(site: &Site) -> (Client, Client) {
    site.racing(site).await
}

fn join(code: &str, name: &str) -> Value {
    json!({"type": "join", "protocol": 1, "code": code, "name": name})
}

fn create() -> Value {
    json!({"type": "create", "protocol": 1})
}

fn snake(name: &str) -> Value {
    json!({"type": "solo", "protocol": 1, "game": "snake", "name": name, "player_key": format!("{name}'s sixteen characters")})
}

fn step(foot: &str) -> Value {
    json!({"kind": "step", "foot": foot})
}
