use std::collections::VecDeque;

use super::*;
use crate::{
    factory::{AnyBot, AnyMission},
    kit::Input,
    missions::locks::view::{NOW, Role, STEER, Solving},
    testing::setup,
};

const MISSIONS: [(&str, usize); 3] = [("race", 6), ("locks", 4), ("hunt", 2)];

/// A mission's bot, with its own dice.
type Player = (Option<AnyBot>, Dice);

fn start(id: &str, players: usize, dice: Dice) -> AnyMission {
    factory::find(id).unwrap().start(&setup(&SIX[..players]), dice)
}

/// Plays one mission among `skills`, each seat through nothing but its views.
fn contest(id: &str, skills: &[Skill], seed: u64) -> (Ranking, Ticks) {
    let mut dice = Dice::new(seed);
    let mut mission = start(id, skills.len(), dice.fork());
    let mut bots = PerSeat::from_fn(SEATS, |_| (None, dice.fork()));
    let limit = mission.time_left();
    loop {
        for (seat, &skill) in SIX.into_iter().zip(skills) {
            play(&mut mission, seat, &mut bots[seat], skill);
        }
        mission.tick();
        if let Some(ranking) = mission.ranking() {
            return (ranking, limit - mission.time_left());
        }
    }
}

fn play(mission: &mut AnyMission, seat: Seat, (bot, dice): &mut Player, skill: Skill) {
    if let Some(input) = AnyBot::play(bot, seat, (&mission.view(), &mission.job(seat).unwrap()), skill.knack(), dice) {
        mission.input(seat, input, Lags::NONE);
    }
}

fn role(mission: &AnyMission, seat: Seat) -> Role {
    mission.job(seat).unwrap().downcast().cloned().unwrap()
}

#[test]
fn bots_of_every_skill_finish_every_mission_before_its_clock_does() {
    for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
        for ((id, seats), by_play) in MISSIONS.into_iter().zip(["first_aboard", "all_locks", "out_of_lives"]) {
            let games: Vec<_> = (0..100).map(|seed| contest(id, &vec![skill; seats], seed)).collect();
            let finished = games.iter().filter(|(outcome, _)| outcome.reason == by_play).count();
            let mean = games.iter().map(|(_, took)| took.0).sum::<u32>() / 100;
            println!("{skill:?} {id:?}: {finished} in 100 by play, {} s on average", Ticks(mean).whole_seconds());
            assert!(finished >= 90, "{skill:?} {id:?}: {finished}");
        }
    }
}

#[test]
fn harder_bots_usually_beat_easier_ones_at_everything() {
    for (weak, strong) in [(Skill::Easy, Skill::Normal), (Skill::Normal, Skill::Hard)] {
        for (id, seats) in MISSIONS {
            let skills = [vec![weak; seats / 2], vec![strong; seats / 2]].concat();
            let wins = (0..200).filter(|&seed| contest(id, &skills, seed).0.order()[0].index() >= seats / 2).count();
            println!("{strong:?} beats {weak:?} at {id:?} {wins} times in 200");
            assert!(wins >= 130, "{strong:?} against {weak:?} at {id:?}: {wins}");
        }
    }
}

#[test]
fn a_person_can_guide_a_bot_whether_they_call_at_once_or_late() {
    for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
        for (seed, delay) in (0..20).flat_map(|seed| [0, 10, 20].map(|delay| (seed, delay))) {
            let mut mission = start("locks", 4, Dice::new(seed));
            let mut solver = (None, Dice::new(seed));
            let mut orb = VecDeque::from(vec![false; delay + 1]);
            while mission.ranking().is_none() {
                play(&mut mission, A, &mut solver, skill);
                orb.push_back(matches!(role(&mission, B), Role::Guide(job) if job.green));
                if orb.pop_front() == Some(false) && orb[0] {
                    mission.input(B, Input::Press(NOW), Lags::NONE);
                }
                mission.tick();
            }
            assert_eq!(mission.ranking().unwrap().reason, "all_locks", "{skill:?}, {delay} ticks late, seed {seed}");
        }
    }
}

#[test]
fn a_bot_solver_never_taps_without_a_call() {
    let mut mission = start("locks", 4, Dice::new(1));
    let mut solver = (None, Dice::new(1));
    for _ in 0..2000 {
        play(&mut mission, A, &mut solver, Skill::Hard);
        mission.tick();
    }
    assert!(matches!(role(&mission, A), Role::Solve(Solving { opened: 0, lives: 5, .. })));
}

#[test]
fn a_bot_guider_takes_a_human_moment_to_call_and_keeps_calling_while_it_is_green() {
    let mut mission = start("locks", 4, Dice::new(1));
    let mut guider = (None, Dice::new(1));
    let mut calls_after = |mission: &mut AnyMission, ticks| {
        (0..ticks).for_each(|_| play(mission, B, &mut guider, Skill::Hard));
        let Role::Solve(job) = role(mission, A) else { unreachable!() };
        job.calls
    };
    assert_eq!(calls_after(&mut mission, 60), 0);
    let spot = serde_json::to_value(&mission).unwrap()["state"]["pairs"][0]["spot"].as_i64().unwrap() as i32;
    mission.input(A, Input::steer(STEER, Point(spot, 0)), Lags::NONE);
    assert_eq!(calls_after(&mut mission, 5), 0);
    let calls = calls_after(&mut mission, 60);
    assert!((4..=5).contains(&calls));
    mission.input(A, Input::steer(STEER, Point(0, 0)), Lags::NONE);
    assert_eq!(calls_after(&mut mission, 60), calls);
}
