use std::collections::VecDeque;

use super::*;
use crate::island::locks::Solving;

/// Plays one mission among `skills`, each seat through nothing but its views.
fn contest(id: MissionId, skills: &[Skill], seed: u64) -> (Outcome, Ticks) {
    let mut dice = Dice::new(seed);
    let mut mission = AnyMission::new(id, &Seat::ALL[..skills.len()], Options::default(), dice.fork());
    let mut bots = PerSeat::from_fn(|seat| Bot::new(seat, dice.fork()));
    let limit = mission.time_left();
    loop {
        for (seat, &skill) in Seat::ALL.into_iter().zip(skills) {
            play(&mut mission, seat, &mut bots[seat], skill);
        }
        mission.tick();
        if let Some(outcome) = mission.wrap_up() {
            return (outcome, limit - mission.time_left());
        }
    }
}

fn play(mission: &mut AnyMission, seat: Seat, bot: &mut Bot, skill: Skill) {
    let (stage, fast_forward) = (Stage::Playing { mission: mission.id(), seconds_left: 1 }, FastForward::Unavailable);
    let tv = TvView { tick: Ticks::ZERO, alive: vec![], fast_forward, stage, field: mission.field() };
    if let Some(input) = bot.play(skill.knack(), &tv, &mission.job(seat).unwrap()) {
        mission.input(seat, input);
    }
}

const MISSIONS: [(MissionId, usize); 3] = [(MissionId::Race, 6), (MissionId::Locks, 4), (MissionId::Hunt, 2)];

#[test]
fn bots_of_every_skill_finish_every_mission_before_its_clock_does() {
    for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
        for ((id, seats), by_play) in
            MISSIONS.into_iter().zip([Reason::FirstAboard, Reason::AllLocks, Reason::OutOfLives])
        {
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
            let wins = (0..200).filter(|&seed| contest(id, &skills, seed).0.survivors[0].index() >= seats / 2).count();
            println!("{strong:?} beats {weak:?} at {id:?} {wins} times in 200");
            assert!(wins >= 130, "{strong:?} against {weak:?} at {id:?}: {wins}");
        }
    }
}

#[test]
fn a_person_can_guide_a_bot_whether_they_call_at_once_or_late() {
    for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
        for (seed, delay) in (0..20).flat_map(|seed| [0, 10, 20].map(|delay| (seed, delay))) {
            let mut mission = AnyMission::new(MissionId::Locks, &[A, B, C, D], Options::default(), Dice::new(seed));
            let mut solver = Bot::new(A, Dice::new(seed));
            let mut orb = VecDeque::from(vec![false; delay + 1]);
            while mission.wrap_up().is_none() {
                play(&mut mission, A, &mut solver, skill);
                orb.push_back(matches!(mission.job(B).unwrap(), Job::Guide(job) if job.green));
                if orb.pop_front() == Some(false) && orb[0] {
                    mission.input(B, Input::Now);
                }
                mission.tick();
            }
            assert_eq!(
                mission.wrap_up().unwrap().reason,
                Reason::AllLocks,
                "{skill:?}, {delay} ticks late, seed {seed}"
            );
        }
    }
}

#[test]
fn a_bot_solver_never_taps_without_a_call() {
    let mut mission = AnyMission::new(MissionId::Locks, &[A, B, C, D], Options::default(), Dice::new(1));
    let mut solver = Bot::new(A, Dice::new(1));
    for _ in 0..2000 {
        play(&mut mission, A, &mut solver, Skill::Hard);
        mission.tick();
    }
    assert!(matches!(mission.job(A).unwrap(), Job::Solve(Solving { opened: 0, lives: 5, .. })));
}

#[test]
fn a_bot_guider_takes_a_human_moment_to_call_and_keeps_calling_while_it_is_green() {
    let mut mission = AnyMission::new(MissionId::Locks, &[A, B, C, D], Options::default(), Dice::new(1));
    let mut guider = Bot::new(B, Dice::new(1));
    let mut calls_after = |mission: &mut AnyMission, ticks| {
        (0..ticks).for_each(|_| play(mission, B, &mut guider, Skill::Hard));
        let Job::Solve(job) = mission.job(A).unwrap() else { unreachable!() };
        job.calls
    };
    assert_eq!(calls_after(&mut mission, 60), 0);
    let AnyMission::Locks(locks) = mission.clone() else { unreachable!() };
    mission.input(A, Input::steer(Point(locks.pairs[0].spot, 0)));
    assert_eq!(calls_after(&mut mission, 5), 0);
    let calls = calls_after(&mut mission, 60);
    assert!((4..=5).contains(&calls));
    mission.input(A, Input::steer(Point(0, 0)));
    assert_eq!(calls_after(&mut mission, 60), calls);
}
