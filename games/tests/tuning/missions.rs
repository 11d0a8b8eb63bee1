//! Each mission of the Tour by itself: whether it is fair, rewards skill and gives a slow guest a chance.

use blob_games::{
    factory::{AnyBot, MISSIONS, MissionType},
    kit::{Dice, Input, Kind, Knack, Lags, PerSeat, Ranking, Seat, Setup, Skill, TICKS_PER_SECOND, pairs},
};

use crate::{FIRST_TIMER, MOST_UNEVEN, SIZES, common::random_use, seeds, unevenness};

/// The missions that are won by bluff and luck.
const NOT_OF_SKILL: [&str; 1] = ["berries"];

/// Returns the ranking, and the seconds that it took. A player with no knack uses a control at random, five times a second.
fn play(mission: MissionType, players: &[Option<&Knack>], helped: &[Seat], seed: u64) -> (Ranking, u32) {
    let setup = Setup { helped: helped.to_vec(), ..Setup::of(players.len(), players.len()) };
    let (mut mission, mut dice) = (mission.start(&setup, Dice::new(seed)), Dice::new(!seed));
    let mut bots = PerSeat::<Option<AnyBot>>::new(players.len());
    for ticks in 0.. {
        if let Some(ranking) = mission.ranking() {
            return (ranking, ticks / TICKS_PER_SECOND);
        }
        // All look before any of them acts.
        let (view, jobs) = (mission.view(), PerSeat::from_fn(players.len(), |seat| mission.job(seat).unwrap()));
        for ((seat, job), knack) in jobs.iter().zip(players) {
            if let Some(knack) = knack {
                let input = AnyBot::play(&mut bots[seat], seat, (&view, job), knack, &mut dice);
                input.into_iter().for_each(|input| mission.input(seat, input, Lags::NONE));
            } else if dice.below(6) == 0
                && let Some((control, value)) = random_use(&job.controls(), &mut dice)
            {
                mission.input(seat, Input::check(control, &value).unwrap(), Lags::NONE);
            }
        }
        mission.tick();
    }
    unreachable!()
}

fn at_each_size() -> impl Iterator<Item = (MissionType, usize)> {
    let sizes = |&mission: &MissionType| SIZES.map(|size| (mission, size));
    MISSIONS.iter().flat_map(sizes).filter(|(mission, size)| mission.about().players.contains(size))
}

/// Those who compete with each other: the teams, or else each player.
fn sides(mission: MissionType, size: usize) -> Vec<Vec<Seat>> {
    let players = Vec::from_iter(Seat::all(size));
    match mission.about().kind {
        Kind::Pairs if size > 3 => pairs(&players).map(<[_]>::to_vec).collect(),
        _ => players.into_iter().map(|seat| vec![seat]).collect(),
    }
}

/// 100 for a first place and 0 for a last. A tie counts as its mean place.
fn share_beaten(ranking: &Ranking, seat: Seat) -> f64 {
    let group = ranking.groups.iter().position(|group| group.contains(&seat)).unwrap();
    let behind = ranking.groups[group + 1..].concat().len() as f64 + (ranking.groups[group].len() - 1) as f64 / 2.0;
    100.0 * behind / (ranking.order().len() - 1) as f64
}

#[test]
fn no_place_in_the_line_up_and_no_team_has_an_edge_and_each_lasts_under_a_minute() {
    let mut faults = Vec::new();
    for (mission, size) in at_each_size() {
        let (sides, mut lengths) = (sides(mission, size), Vec::new());
        let mut wins = vec![0.0; sides.len()];
        for seed in seeds(60) {
            let (ranking, seconds) = play(mission, &vec![Some(&FIRST_TIMER.knack); size], &[], seed);
            let winners = Vec::from_iter((0..sides.len()).filter(|&side| ranking.groups[0].contains(&sides[side][0])));
            winners.iter().for_each(|&side| wins[side] += 1.0 / winners.len() as f64);
            lengths.push(seconds);
        }
        lengths.sort();
        let (uneven, length) = (unevenness(&wins), lengths[lengths.len() / 2]);
        println!("{mission:?} for {size}: {length} s, unevenness {uneven:.1}");
        faults.extend((uneven > MOST_UNEVEN || !(25..=60).contains(&length)).then_some((mission, size)));
    }
    assert_eq!(faults, []);
}

#[test]
fn a_good_bot_beats_random_input_three_times_in_four() {
    let mut faults = Vec::new();
    for (mission, size) in at_each_size() {
        let (sides, plays) = (sides(mission, size), seeds(40));
        let players = Vec::from_iter(Seat::all(size).map(|seat| sides[0].contains(&seat).then(|| Skill::Hard.knack())));
        let beats = |&seed: &u64| {
            let (ranking, _) = play(mission, &players, &[], seed);
            share_beaten(&ranking, sides[0][0]) > share_beaten(&ranking, sides[1][0])
        };
        let percent = 100 * plays.clone().filter(beats).count() as u64 / plays.end;
        println!("{mission:?} for {size}: a good bot beats random input in {percent}%");
        faults.extend((percent < 75 && !NOT_OF_SKILL.contains(&mission.id())).then_some((mission, size)));
    }
    assert_eq!(faults, []);
}

#[test]
fn a_helping_hand_helps_a_slow_guest_in_every_mission() {
    let (slow, own, mut faults) = (FIRST_TIMER.slowed(), Seat::new(0), Vec::new());
    for &mission in MISSIONS {
        let mut gain = 0.0;
        for (_, size) in at_each_size().filter(|&(other, _)| other == mission) {
            let players =
                Vec::from_iter(Seat::all(size).map(|seat| Some(if seat == own { &slow } else { &FIRST_TIMER.knack })));
            let [alone, helped] = [&[][..], &[own]].map(|helped| {
                let shares = seeds(20).map(|seed| share_beaten(&play(mission, &players, helped, seed).0, own));
                shares.sum::<f64>() / seeds(20).end as f64
            });
            println!("{mission:?} for {size}: a slow guest beats {alone:.0}% of the others, and helped {helped:.0}%");
            gain += helped - alone;
        }
        faults.extend((gain <= 0.0).then_some(mission));
    }
    assert_eq!(faults, []);
}
