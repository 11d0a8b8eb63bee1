//! A bot that fibs one time in three, trusts the hints that agree, and lets go a little below them.

use serde::{Deserialize, Serialize};

use super::{
    Blowhole, MARK, NEAR,
    view::{Phase, RIDE, Ride, SHOUT, TELL},
};
use crate::kit::{Bot, Dice, Input, Sight, Ticks};

/// How often in a hundred it fibs.
const FIBBING: u32 = 33;
/// How far below its best guess it means to let go.
const CAUTION: i32 = 9 * MARK as i32 / 4;
/// How far out its judgement can be, for each slip in a hundred that it makes.
const WHIM: i32 = MARK as i32 / 9;
/// It starts to let go so many ticks ahead, as someone of ordinary reactions learns to.
const FORESIGHT: u32 = 11;
/// Once it is off the spout, it shouts in one tick of so many.
const SHOUTS_EVERY: u32 = 60;

/// What it means to do, and when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlowholeBot {
    /// The height at which it means to let go.
    aim: Option<u32>,
    /// The spout's height a tick ago.
    height: u32,
    /// Until its thumb does what it has decided.
    delay: Ticks,
}

/// The mean of the hints that are near the middle one. It counts its own and the seal's twice, as neither is a fib.
fn best_guess(Sight { seat, view, job, .. }: &Sight<Blowhole>) -> i32 {
    let claims = view.riders.iter().filter(|rider| rider.seat != *seat).filter_map(|rider| rider.claim);
    let mut hints = Vec::from_iter(claims.chain([job.hint, job.hint, view.seal, view.seal]));
    hints.sort();
    let middle = hints[(hints.len() - 1) / 2];
    hints.retain(|hint| hint.abs_diff(middle) <= 2 * NEAR);
    hints.iter().map(|&hint| i32::from(hint) * MARK as i32).sum::<i32>() / hints.len() as i32
}

impl Bot<Blowhole> for BlowholeBot {
    fn new(Sight { view, job, knack, .. }: &Sight<Blowhole>, dice: &mut Dice) -> Self {
        let reading = if job.phase == Phase::Telling { 25 + dice.below(60) } else { 0 };
        Self { aim: None, height: view.height, delay: Ticks(reading) + knack.reaction_time(dice) }
    }

    fn play(&mut self, sight: &Sight<Blowhole>, dice: &mut Dice) -> Option<Input<'static>> {
        let Sight { view, job, knack, .. } = *sight;
        let rise = view.height.saturating_sub(std::mem::replace(&mut self.height, view.height));
        let input = match (job.phase, job.ride) {
            (Phase::Landing, _) => {
                self.delay = Ticks(25 + dice.below(60)) + knack.reaction_time(dice);
                return None;
            }
            (Phase::Telling, _) if job.claim.is_some() => return None,
            (Phase::Telling, _) => {
                Input::Choice(TELL, if dice.chance(FIBBING) { 2 * dice.below(2) as usize } else { 1 })
            }
            _ if job.is_onlooker() => return (dice.below(SHOUTS_EVERY) == 0).then_some(Input::Press(SHOUT)),
            (_, Ride::On) => {
                let aim = *self.aim.get_or_insert_with(|| {
                    let whim = WHIM * knack.slips as i32;
                    (best_guess(sight) - CAUTION + dice.within(-whim..=whim)).max(2 * MARK as i32).unsigned_abs()
                });
                if view.height + FORESIGHT * rise < aim + MARK / 2 {
                    return None;
                }
                Input::Hold(RIDE, false)
            }
            _ => Input::Hold(RIDE, true),
        };
        self.delay.count_down().then(|| {
            (self.aim, self.delay) = (None, knack.reaction_time(dice));
            input
        })
    }
}
