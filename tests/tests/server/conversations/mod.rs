//! Holds the server to a conversation that a release had: whatever that release said, this one must say too, with every
//! field and its JSON type. It may say more.
//!
//! A recording has one [`Step`] a line. Never edit one: for a new release, write steps for what is new, and [`record`] them.

mod record;
mod shape;
mod stage;

use serde::{Deserialize, Serialize};

use self::stage::Stage;
use super::*;

/// In what is sent, `$tv/welcome/code` stands for that field of the last `welcome` that the device `tv` has had.
#[derive(Debug, Deserialize, Serialize)]
#[serde(tag = "step", rename_all = "snake_case", deny_unknown_fields)]
enum Step {
    /// A device sends a message, and connects first if it has no socket.
    Send { by: String, message: Value },
    /// A device, or any of them for `*`, has a message with the values in `like`. The release's was `recorded`.
    Hear {
        by: String,
        like: Value,
        #[serde(default)]
        recorded: Value,
    },
    /// A device's socket drops.
    Drop { by: String },
    /// A GET, or with a `body` a POST. The release's answer was `recorded`, and this one's is `$http/answer`.
    Request {
        path: String,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        headers: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        body: Option<Value>,
        status: u16,
        #[serde(default)]
        recorded: Value,
    },
    /// The TV's game is played on to a state, with the seats finishing in their order.
    PlayTo { state: String },
    /// Seconds go by in the TV's room.
    Wait { seconds: u32 },
}

fn steps(recording: &str) -> impl Iterator<Item = Step> {
    recording.lines().map(|line| serde_json::from_str(line).unwrap_or_else(|error| panic!("{line}: {error}")))
}

/// The game stands still between steps, so that none depends on how fast the test runs.
async fn replay(recording: &str) {
    let site = Site::start().await;
    let mut stage = Stage::new(&site);
    for (step, line) in steps(recording).zip(1..) {
        let outcome = match step {
            Step::Send { by, message } => {
                stage.send(&by, &message).await;
                Ok(())
            }
            Step::Hear { by, like, recorded } => {
                assert!(recorded.is_object(), "line {line} was never recorded");
                stage.hear(&by, &like, &recorded).await.map(drop)
            }
            Step::Drop { by } => {
                stage.hang_up(&by);
                Ok(())
            }
            Step::Request { path, headers, body, status, recorded } => {
                let answer = stage.request(&path, &headers, body.as_ref(), status).await;
                answer.and_then(|answer| shape::check(&recorded, &answer))
            }
            Step::PlayTo { state } => {
                site.control(stage.tv(), json!({"speed": 0})).await;
                site.control(stage.tv(), json!({"skip_to": {"state": state, "winners": []}})).await;
                Ok(())
            }
            Step::Wait { seconds } => {
                for _ in 0..seconds {
                    site.control(stage.tv(), json!({"pass_seconds": 1})).await;
                }
                Ok(())
            }
        };
        outcome.unwrap_or_else(|why| panic!("line {line} of the recording: {why}"));
    }
}

#[tokio::test]
async fn every_field_that_0_1_0_sent_is_still_sent() {
    replay(include_str!("0.1.0.jsonl")).await;
}

#[tokio::test]
async fn every_field_that_0_6_0_added_is_still_sent() {
    replay(include_str!("0.6.0.jsonl")).await;
}
