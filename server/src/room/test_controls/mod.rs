//! What a test may do to a room and no client can: start its game at any state, and change its clock.

mod expert;

use std::time::{Duration, Instant};

use blob_games::{Game, island::Island};
use blob_protocol::{Command, Payload, Seat};
use serde::Deserialize;

use super::Room;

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
            Control::Speed(speed) => self.metronome.set_speed(now, speed),
            Control::Ticks(ticks) => {
                for _ in 0..ticks {
                    self.game.tick();
                    self.follow_state();
                }
            }
            Control::PassSeconds(seconds) => {
                passed = Duration::from_secs(seconds.into());
                self.metronome.stop();
                for place in self.roster.places_mut().filter(|place| place.is_connected()) {
                    place.has_its_token = true;
                    place.hear(now + passed);
                }
            }
            Control::Peek => {}
        }
        self.unsettled = true;
        Ok((passed, self.game.save()))
    }

    /// The room is shown every state on the way, so that points and records are as if they had been played for.
    fn skip_to(&mut self, goal: &str, mut order: Vec<Seat>) -> Result<(), String> {
        let others: Vec<Seat> = Seat::ALL.into_iter().filter(|seat| !order.contains(seat)).collect();
        order.extend(others);
        while self.state != goal {
            let mut island: Island = self.game.save().read("game").map_err(|refusal| refusal.message)?;
            match self.state {
                "END" => return Err(format!("the game ended before {goal}")),
                "START" => island.command(Command::Start).map_err(|refusal| refusal.message)?,
                _ => expert::play_out_state(&mut island, &order),
            }
            self.game = Box::new(island);
            self.follow_state();
        }
        Ok(())
    }
}
