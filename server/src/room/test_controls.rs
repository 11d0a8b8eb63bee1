//! What a test may do to a room and no client can: start its game at any state, and change its clock.

use std::time::{Duration, Instant};

use blob_protocol::{Command, Payload, Seat};
use serde::Deserialize;

use super::{Room, expert};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    /// Plays on at once to the start of `state`. The `winners` come first, in that order, and then the other seats by number.
    SkipTo { state: String, winners: Vec<Seat> },
    /// Runs the game so many times faster than life. At 0 it stands still, and still takes inputs.
    Speed(u32),
    /// Plays so many ticks at once, and no more. With a speed of 0, a test can stop on any moment.
    Ticks(u32),
    /// Moves the room's clock on, but not its game. Whoever is connected counts as heard throughout.
    PassSeconds(u32),
    /// Changes nothing. Like every control, it is answered with the game as it would be saved, secrets and all.
    Peek,
}

impl Room {
    /// Returns how far the room's clock must now be moved on, and the game.
    pub fn handle_control(&mut self, now: Instant, control: Control) -> Result<(Duration, Payload), String> {
        let mut passed = Duration::ZERO;
        match control {
            Control::SkipTo { state, winners } => self.skip_to(&state, winners)?,
            Control::Speed(speed) => self.ticks.set_speed(now, speed),
            Control::Ticks(ticks) => (0..ticks).for_each(|_| self.tick()),
            Control::PassSeconds(seconds) => {
                passed = Duration::from_secs(seconds.into());
                self.ticks.stop();
                for place in self.roster.places_mut().filter(|place| place.is_connected()) {
                    place.has_its_token = true;
                    place.hear(now + passed);
                }
            }
            Control::Peek => {}
        }
        self.has_changed = true;
        Ok((passed, self.activity.game().map_or_else(|| Payload::encode(&()), |game| game.save())))
    }

    /// The room is shown every state on the way, so that points and records are as if they had been played for.
    fn skip_to(&mut self, goal: &str, mut order: Vec<Seat>) -> Result<(), String> {
        let others: Vec<Seat> =
            Seat::all(self.activity.current().seats()).filter(|seat| !order.contains(seat)).collect();
        order.extend(others);
        while self.progress.state != goal {
            let game = self.activity.game_mut().ok_or("a contest cannot be skipped")?;
            match self.progress.state {
                "END" => return Err(format!("the game ended before {goal}")),
                "START" => game.command(Command::Start).map_err(|refusal| refusal.message)?,
                _ => expert::play_out_state(game, &order),
            }
            self.follow_state();
        }
        Ok(())
    }
}
