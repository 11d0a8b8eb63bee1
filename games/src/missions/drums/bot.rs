//! A bot that looks at the pattern for a while, and then plays what it remembers. A slow one has longer to forget.

use serde::{Deserialize, Serialize};

use super::{
    Drums,
    view::{DRUMS, Mark, Task},
};
use crate::kit::{Bot, Dice, Input, Sight, Ticks};

/// If a pattern takes this long to play, it forgets a beat as often as it slips in other missions.
const MEMORY: Ticks = Ticks(90);
/// How often in a hundred it takes a chance to drum for fun.
const JAMMING: u32 = 15;

/// What it has in mind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrumsBot {
    task: Task,
    /// Until its next hit.
    wait: Ticks,
    /// The pattern as it last saw it whole.
    seen: Vec<Mark>,
}

impl Bot<Drums> for DrumsBot {
    fn new(Sight { job, knack, .. }: &Sight<Drums>, dice: &mut Dice) -> Self {
        let looks = if job.task == Task::Repeat { 1 + job.marks.len() / 2 } else { 3 };
        let wait = (0..looks).fold(Ticks(dice.below(20)), |sum, _| sum + knack.reaction_time(dice));
        Self { task: job.task, wait, seen: job.marks.clone() }
    }

    fn play(&mut self, sight: &Sight<Drums>, dice: &mut Dice) -> Option<Input<'static>> {
        let Sight { seat, view, job, knack } = *sight;
        if self.task != job.task || self.seen.len() != job.marks.len() {
            *self = Self::new(sight, dice);
        }
        if !self.wait.count_down() {
            return None;
        }
        self.wait = knack.reaction_time(dice);
        let any = dice.below(DRUMS.len() as u32) as u8;
        let drum = match job.task {
            Task::Wait => None,
            Task::Jam => dice.chance(JAMMING).then_some(any),
            Task::Add => view.new_beats.iter().any(|beat| beat.by == seat && beat.drum.is_none()).then_some(any),
            Task::Repeat => {
                let next = job.marks.iter().position(|mark| !matches!(mark, Mark::Right | Mark::Wrong))?;
                let forgetting = knack.slips * job.marks.len() as u32 * self.wait.0 / MEMORY.0;
                Some(match (job.marks[next], self.seen[next]) {
                    (Mark::Drum(drum), _) => drum,
                    (_, Mark::Drum(drum)) if !dice.chance(forgetting) => drum,
                    _ => any,
                })
            }
        };
        drum.map(|drum| Input::Press(DRUMS[usize::from(drum)]))
    }
}
