//! Has a conversation with a released server, in real time, and writes what it said into the steps' `recorded`:
//!
//! ```sh
//! blob-island --host 127.0.0.1 --port 8080 --data-dir "$(mktemp -d)" &
//! RELEASE=0.2.0 SERVER=127.0.0.1:8080 cargo test -p blob-tests --test server record -- --ignored
//! ```

use std::{env, fs, time::Duration};

use blob_tests::Endpoint;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::{Stage, Step, steps};

/// Long enough for an input to show on the TV.
const TURN: Duration = Duration::from_millis(100);
/// How many turns each runner starts after the one before.
const HEAD_START: u64 = 8;

#[tokio::test]
#[ignore = "a tool, which needs a released server"]
async fn record() {
    let [release, server] = ["RELEASE", "SERVER"].map(|name| env::var(name).expect(name));
    let file = format!("{}/tests/server/conversations/{release}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let server = Endpoint { address: server.parse().unwrap() };
    let (mut stage, mut recording) = (Stage::new(&server), String::new());
    for mut step in steps(&fs::read_to_string(&file).unwrap()) {
        match &mut step {
            Step::Send { by, message } => stage.send(by, message).await,
            Step::Hear { by, like, recorded } => *recorded = stage.hear(by, like, &Value::Null).await.unwrap(),
            Step::Drop { by } => stage.hang_up(by),
            Step::Request { path, headers, body, status, recorded } => {
                *recorded = stage.request(path, headers, body.as_ref(), *status).await.unwrap();
            }
            Step::PlayTo { state } => play_to(&mut stage, state).await,
            Step::Wait { seconds } => listen_for(&mut stage, Duration::from_secs((*seconds).into())).await,
        }
        recording += &(serde_json::to_string(&step).unwrap() + "\n");
    }
    fs::write(file, recording).unwrap();
}

async fn listen_for(stage: &mut Stage<'_>, time: Duration) {
    let listening = async {
        loop {
            stage.listen().await;
        }
    };
    let _ = timeout(time, listening).await;
}

async fn play_to(stage: &mut Stage<'_>, state: &str) {
    for turn in 0.. {
        if stage.tv().view["state"] == state {
            return;
        }
        let tv = stage.tv().view["view"].clone();
        let is_green =
            |seat: &Value| stage.devices.values().any(|it| it.welcome["seat"] == *seat && it.sees("green") == true);
        let (tap, tilt) = (json!({"kind": "tap"}), |x: i64, y: i64| json!({"kind": "tilt", "x": x, "y": y}));
        let sweep = turn as i64;
        let inputs: Vec<(Value, Value)> = match (tv["stage"].as_str(), tv["field"].as_str()) {
            (Some("playing"), Some("race")) => {
                let step = super::step(["left", "right"][turn as usize % 2]);
                (0..=turn / HEAD_START).map(|seat| (seat.into(), step.clone())).collect()
            }
            (Some("playing"), Some("locks")) if turn % 2 == 0 => {
                let pair = &tv["pairs"][0];
                vec![(
                    pair["solver"].clone(),
                    if is_green(&pair["guider"]) { tap } else { tilt(sweep / 2 % 21 * 100 - 1000, 0) },
                )]
            }
            (Some("playing"), Some("hunt")) => {
                let hunter = &tv["hunters"][0];
                let beam = tilt(sweep % 9 * 200 - 800, sweep / 9 % 7 * 200 - 400);
                vec![(hunter["seat"].clone(), if hunter["target"].is_null() { beam } else { tap })]
            }
            _ => Vec::new(),
        };
        for (seat, input) in inputs {
            if let Some(phone) = stage.devices.values_mut().find(|phone| phone.welcome["seat"] == seat) {
                phone.input(input).await;
            }
        }
        listen_for(stage, TURN).await;
    }
}
