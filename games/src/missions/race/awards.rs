//! The race's awards.

use std::cmp::Reverse;

use super::{Race, Runner};
use crate::kit::{AwardKind, Deed, Seat, Ticks, sole_best};

/// Was first aboard, after this many ticks.
const FIRST_ABOARD: AwardKind = AwardKind::new("first_aboard", 15);
/// Missed the boats by this many steps.
const SO_CLOSE: AwardKind = AwardKind::new("so_close", 20);
/// Gained the most places in the second half of the race: this many.
const COMEBACK: AwardKind = AwardKind::new("comeback", 25);
/// Was the first to run this many steps.
const QUICK_START: AwardKind = AwardKind::new("quick_start", 35);
/// Ran the most steps in any three seconds: this many.
const SPRINTER: AwardKind = AwardKind::new("sprinter", 40);
/// Stumbled the most: this often.
const TUMBLER: AwardKind = AwardKind::new("tumbler", 45);
/// Ran this many steps, at least half the way, and never stumbled.
const SURE_FOOTED: AwardKind = AwardKind::new("sure_footed", 60);
/// Ran this many steps.
const BEACHCOMBER: AwardKind = AwardKind::new("beachcomber", 80);
/// Took no step.
const SUNBATHER: AwardKind = AwardKind::new("sunbather", 90);

const QUICK_START_STEPS: u32 = 10;
const SPRINT: Ticks = Ticks::seconds(3);
const SO_CLOSE_STEPS: u32 = 12;
const TUMBLER_STUMBLES: u32 = 3;

pub(super) fn deeds(race: &Race) -> Vec<Deed> {
    let (end, seats, runner) = (race.clock, &race.draw, |seat| &race.runners[seat]);
    let first_to = |steps: u32| {
        let reached = |seat| runner(seat).footprints.get(steps as usize - 1).map(|&at| Reverse(at.0));
        sole_best(seats, reached).and_then(|(seat, at)| Some((seat, at?.0)))
    };
    let at_least = |least, best: Option<(Seat, u32)>| best.filter(|&(_, figure)| figure >= least);
    let ahead_of = |seat, moment| {
        seats.iter().filter(|&&other| runner(other).standing(moment) < runner(seat).standing(moment)).count() as u32
    };
    let gained = |seat| ahead_of(seat, Ticks(end.0 / 2)).saturating_sub(ahead_of(seat, end));
    let bests = [
        (FIRST_ABOARD, first_to(race.distance())),
        (QUICK_START, first_to(QUICK_START_STEPS).map(|(seat, _)| (seat, QUICK_START_STEPS))),
        (COMEBACK, at_least(1, sole_best(seats, gained))),
        (SPRINTER, at_least(1, sole_best(seats, |seat| best_sprint(runner(seat))))),
        (TUMBLER, at_least(TUMBLER_STUMBLES, sole_best(seats, |seat| runner(seat).stumbles))),
    ];
    let mut deeds: Vec<_> =
        bests.into_iter().filter_map(|(kind, best)| best.map(|(seat, figure)| kind.to(seat, figure))).collect();
    for (place, seat) in race.order(end).into_iter().enumerate() {
        let (steps, to_go) = (runner(seat).steps(), race.distance() - runner(seat).steps());
        deeds.push(if steps == 0 { SUNBATHER } else { BEACHCOMBER }.to(seat, steps));
        deeds.extend((runner(seat).stumbles == 0 && steps >= to_go).then(|| SURE_FOOTED.to(seat, steps)));
        deeds.extend((place >= race.berths && (1..=SO_CLOSE_STEPS).contains(&to_go)).then(|| SO_CLOSE.to(seat, to_go)));
    }
    deeds
}

fn best_sprint(runner: &Runner) -> u32 {
    let from = |(before, &start): (u32, &Ticks)| runner.steps_at(start + SPRINT - Ticks::ONE) - before;
    (0..).zip(&runner.footprints).map(from).max().unwrap_or(0)
}
