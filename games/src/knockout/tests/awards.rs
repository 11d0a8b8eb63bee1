use std::collections::BTreeSet;

use super::*;
use crate::kit::{Award, PrankState};

/// A game as the TV showed it.
#[derive(Default)]
struct Footage {
    race: Vec<RaceView>,
    locks: Option<LocksView>,
    hunt: Option<HuntView>,
    pranks: PerSeat<BTreeSet<&'static str>>,
}

fn awards(island: &Island) -> PerSeat<Award> {
    let Stage::Finale { awards, .. } = island.tv_view().stage else { unreachable!() };
    awards
}

fn film(seed: u64) -> (Footage, PerSeat<Award>) {
    let (mut island, mut footage) = (lobby(1, seed), Footage { pranks: PerSeat::new(SEATS), ..Footage::default() });
    island.command(Command::Start).unwrap();
    island.occupy(A, Occupant::Nobody);
    while island.state() != "END" {
        let state = island.state();
        if !state.starts_with("MISSION") {
            island.command(Command::Next).unwrap();
        }
        island.tick();
        for seat in SIX.into_iter().filter(|_| state.starts_with("MISSION")) {
            if island.phone_view(Some(seat)).job == Job::haunt(PrankState::Spent) {
                footage.pranks[seat].insert(state);
            }
        }
        if state.starts_with("MISSION") {
            footage.race.extend(island.shown());
            footage.locks = island.shown().or(footage.locks);
            footage.hunt = island.shown().or(footage.hunt);
        }
    }
    (footage, awards(&island))
}

/// Checks an award against the footage alone.
fn is_true(footage: &Footage, seat: Seat, &Award { ref kind, figure }: &Award) -> bool {
    let (end, pairs) = (footage.race.last().unwrap(), &footage.locks.as_ref().unwrap().pairs);
    let leads_by =
        |measure: &dyn Fn(Seat) -> u32| SIX.iter().all(|&other| other == seat || measure(other) < measure(seat));
    let sprint = |seat: Seat| {
        let steps: Vec<u32> = [0].into_iter().chain(footage.race.iter().map(|view| view.steps[seat])).collect();
        steps.windows(91).map(|window| window[90] - window[0]).max().unwrap()
    };
    let first_view_at = |steps| footage.race.iter().position(|view| view.steps.0.contains(&steps)).unwrap();
    let is_first_to = |steps| leads_by(&|seat| footage.race[first_view_at(steps)].steps[seat]);
    let hunters = &footage.hunt.as_ref().unwrap().hunters;
    let shots = (0..2)
        .find(|&side| hunters[side].seat == seat)
        .map(|side| (3 - u32::from(hunters[1 - side].lives), hunters[side].misses));
    let solved = pairs.iter().find(|pair| pair.solver == seat).map(|pair| (u32::from(pair.opened), pair.lives));
    match &**kind {
        "sharpshooter" => shots == Some((figure, 0)),
        "hunter" => shots.is_some_and(|(hits, _)| hits == figure),
        "safecracker" => solved == Some((figure, 5)),
        "locksmith" => solved.is_some_and(|(opened, _)| opened == figure),
        "lighthouse" => pairs.iter().any(|pair| pair.guider == seat && u32::from(pair.opened) == figure),
        "first_aboard" => is_first_to(end.distance) && first_view_at(end.distance) == figure as usize,
        "quick_start" => is_first_to(figure),
        "so_close" => !end.aboard.contains(&seat) && end.steps[seat] + figure == end.distance,
        "comeback" => {
            let half = &footage.race[footage.race.len() / 2];
            let level_or_ahead = half.steps.0.iter().filter(|&&steps| steps >= half.steps[seat]).count() - 1;
            let ahead = end.steps.0.iter().filter(|&&steps| steps > end.steps[seat]).count();
            figure > 0 && level_or_ahead >= ahead + figure as usize
        }
        "sprinter" => leads_by(&sprint) && sprint(seat) == figure,
        "tumbler" => leads_by(&|seat| end.stumbles[seat]) && end.stumbles[seat] == figure,
        "sure_footed" => (end.steps[seat], end.stumbles[seat]) == (figure, 0),
        "poltergeist" => footage.pranks[seat].len() == figure as usize,
        "beachcomber" => end.steps[seat] == figure,
        _ => false,
    }
}

#[test]
fn every_award_is_borne_out_by_what_the_tv_showed_and_few_are_given_twice() {
    let (mut kinds, mut twins) = (BTreeSet::new(), 0);
    for seed in 0..150 {
        let (footage, awards) = film(seed);
        for (seat, award) in awards.iter() {
            assert!(is_true(&footage, seat, award), "seed {seed}: {award:?} for {seat:?}");
            kinds.insert(award.kind.clone());
        }
        twins += 6 - awards.0.iter().map(|award| &award.kind).collect::<BTreeSet<_>>().len();
    }
    assert!(kinds.len() >= 12 && twins < 15, "{twins} twins, {kinds:?}");
}

#[test]
fn nobody_gets_an_award_for_what_a_bot_did_or_for_a_tie() {
    let mut island = game_at("PRE_MISSION_1", 6, 1);
    island.occupy(B, Occupant::Away);
    while island.state() != "END" {
        finish_state(&mut island);
    }
    let kinds = awards(&island).map(|award| award.kind.clone()).0;
    assert_eq!(kinds[1], "stunt_double");
    assert_eq!(kinds.iter().filter(|&kind| kind == "sunbather").count(), 5);
}
