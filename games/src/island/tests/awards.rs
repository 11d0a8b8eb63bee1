use std::collections::BTreeSet;

use super::*;
use crate::island::{hunt::HuntView, locks::LocksView, race::RaceView};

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
    let (mut island, mut footage) = (lobby(1, seed), Footage::default());
    island.command(Command::Start).unwrap();
    island.occupy(A, Occupant::Nobody);
    while island.state() != "END" {
        let state = island.state();
        if !state.starts_with("MISSION") {
            island.command(Command::Next).unwrap();
        }
        island.tick();
        for seat in Seat::ALL.into_iter().filter(|_| state.starts_with("MISSION")) {
            if island.phone_view(Some(seat)).job == Job::haunt(Ration::Spent) {
                footage.pranks[seat].insert(state);
            }
        }
        match island.tv_view().field {
            _ if !state.starts_with("MISSION") => {}
            Field::Race(view) => footage.race.push(view),
            Field::Locks(view) => footage.locks = Some(view),
            Field::Hunt(view) => footage.hunt = Some(view),
            Field::Beach { .. } | Field::Podium => {}
        }
    }
    (footage, awards(&island))
}

/// Checks an award against the footage alone.
fn is_true(footage: &Footage, seat: Seat, Award { kind, figure }: Award) -> bool {
    let (end, pairs) = (footage.race.last().unwrap(), &footage.locks.as_ref().unwrap().pairs);
    let leads_by =
        |measure: &dyn Fn(Seat) -> u32| Seat::ALL.iter().all(|&other| other == seat || measure(other) < measure(seat));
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
    match kind {
        AwardKind::Sharpshooter => shots == Some((figure, 0)),
        AwardKind::Hunter => shots.is_some_and(|(hits, _)| hits == figure),
        AwardKind::Safecracker => solved == Some((figure, 5)),
        AwardKind::Locksmith => solved.is_some_and(|(opened, _)| opened == figure),
        AwardKind::Lighthouse => pairs.iter().any(|pair| pair.guider == seat && u32::from(pair.opened) == figure),
        AwardKind::FirstAboard => is_first_to(end.distance) && first_view_at(end.distance) == figure as usize,
        AwardKind::QuickStart => is_first_to(figure),
        AwardKind::SoClose => !end.aboard.contains(&seat) && end.steps[seat] + figure == end.distance,
        AwardKind::Comeback => {
            let half = &footage.race[footage.race.len() / 2];
            let level_or_ahead = half.steps.0.iter().filter(|&&steps| steps >= half.steps[seat]).count() - 1;
            let ahead = end.steps.0.iter().filter(|&&steps| steps > end.steps[seat]).count();
            figure > 0 && level_or_ahead >= ahead + figure as usize
        }
        AwardKind::Sprinter => leads_by(&sprint) && sprint(seat) == figure,
        AwardKind::Tumbler => leads_by(&|seat| end.stumbles[seat]) && end.stumbles[seat] == figure,
        AwardKind::SureFooted => (end.steps[seat], end.stumbles[seat]) == (figure, 0),
        AwardKind::Poltergeist => footage.pranks[seat].len() == figure as usize,
        AwardKind::Beachcomber => end.steps[seat] == figure,
        AwardKind::Sunbather | AwardKind::StuntDouble => false,
    }
}

#[test]
fn every_award_is_borne_out_by_what_the_tv_showed_and_few_are_given_twice() {
    let (mut kinds, mut twins) = (BTreeSet::new(), 0);
    for seed in 0..150 {
        let (footage, awards) = film(seed);
        for (seat, &award) in awards.iter() {
            assert!(is_true(&footage, seat, award), "seed {seed}: {award:?} for {seat:?}");
            kinds.insert(award.kind);
        }
        twins += 6 - awards.0.iter().map(|award| award.kind).collect::<BTreeSet<_>>().len();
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
    let kinds = awards(&island).0.map(|award| award.kind);
    assert_eq!(kinds[1], AwardKind::StuntDouble);
    assert_eq!(kinds.iter().filter(|&&kind| kind == AwardKind::Sunbather).count(), 5);
}
