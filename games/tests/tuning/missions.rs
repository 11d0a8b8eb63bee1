//! Each mission of the Tour by itself: whether it is fair, rewards skill and gives a slow guest a chance.

use blob_games::{
    factory::{AnyBot, MISSIONS, MissionType},
    kit::{ControlKind, Dice, Input, Kind, Knack, Lags, PerSeat, Ranking, Seat, Setup, Skill, TICKS_PER_SECOND},
};

use super::{FIRST_TIMER, MOST_UNEVEN, SIZES, habits::Habit, seeds, unevenness};
use crate::common;

/// The missions that are won by bluff and luck.
const NOT_OF_SKILL: [&str; 1] = ["berries"];

/// Who has a seat.
#[derive(Clone, Copy)]
enum Player<'a> {
    Bot(&'a Knack),
    Blind(Habit),
}

const USUAL: Player = Player::Bot(&FIRST_TIMER.knack);

/// Returns the ranking, and the seconds that it took.
fn play(mission: MissionType, players: &[Player], helped: &[Seat], seed: u64) -> (Ranking, u32) {
    let setup = Setup { helped: helped.to_vec(), ..Setup::of(players.len(), players.len()) };
    let (mut mission, mut dice) = (mission.start(&setup, Dice::new(seed)), Dice::new(!seed));
    let mut bots = PerSeat::<Option<AnyBot>>::new(players.len());
    for ticks in 0.. {
        if let Some(ranking) = mission.ranking() {
            return (ranking, ticks / TICKS_PER_SECOND);
        }
        // All look before any of them acts.
        let (view, jobs) = (mission.view(), PerSeat::from_fn(players.len(), |seat| mission.job(seat).unwrap()));
        for ((seat, job), player) in jobs.iter().zip(players) {
            match player {
                Player::Bot(knack) => {
                    let input = AnyBot::play(&mut bots[seat], seat, (&view, job), knack, &mut dice);
                    input.into_iter().for_each(|input| mission.input(seat, input, Lags::NONE));
                }
                Player::Blind(habit) if dice.below(6) == 0 => {
                    if let Some((control, value)) = habit.act(&job.controls(), &mut dice) {
                        mission.input(seat, Input::check(control, &value).unwrap(), Lags::NONE);
                    }
                }
                Player::Blind(_) => {}
            }
        }
        mission.tick();
    }
    unreachable!()
}

/// All that a model guest can play, which leaves out drawing, or those that are named as in `MISSIONS=race,locks`.
#[allow(clippy::disallowed_methods, reason = "no rule depends on it")]
fn missions() -> impl Iterator<Item = MissionType> {
    let named = std::env::var("MISSIONS").ok();
    let for_bots = MISSIONS.iter().copied().filter(|mission| mission.about().control != ControlKind::Canvas);
    for_bots.filter(move |it| named.as_ref().is_none_or(|ids| ids.split(',').any(|id| id == it.id())))
}

fn at_each_size() -> impl Iterator<Item = (MissionType, usize)> {
    let sizes = |mission: MissionType| SIZES.map(|size| (mission, size));
    missions().flat_map(sizes).filter(|(mission, size)| mission.about().players.contains(size))
}

fn sides(mission: MissionType, size: usize) -> Vec<Vec<Seat>> {
    common::sides(mission, &Vec::from_iter(Seat::all(size))).into_iter().map(<[_]>::to_vec).collect()
}

/// A party in which this `side` is played by `own`, and the rest by `others`.
fn party<'a>(side: &[Seat], size: usize, own: Player<'a>, others: Player<'a>) -> Vec<Player<'a>> {
    Seat::all(size).map(|seat| if side.contains(&seat) { own } else { others }).collect()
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
            let (ranking, seconds) = play(mission, &vec![USUAL; size], &[], seed);
            let winners = Vec::from_iter((0..sides.len()).filter(|&side| ranking.groups[0].contains(&sides[side][0])));
            winners.iter().for_each(|&side| wins[side] += 1.0 / winners.len() as f64);
            lengths.push(seconds);
        }
        lengths.sort();
        // The hunt keeps the classic game's rules.
        let shortest = if mission.id() == "hunt" { 20 } else { 30 };
        let (uneven, length) = (unevenness(&wins), lengths[lengths.len() / 2]);
        let first = 100.0 * wins[0] / lengths.len() as f64;
        println!("{mission:?} for {size}: {length} s, unevenness {uneven:.1}, and the first side wins {first:.0}%");
        faults.extend((uneven > MOST_UNEVEN || !(shortest..=60).contains(&length)).then_some((mission, size)));
    }
    assert_eq!(faults, []);
}

#[test]
fn a_good_bot_beats_random_input_three_times_in_four() {
    let mut faults = Vec::new();
    for (mission, size) in at_each_size() {
        let (sides, plays) = (sides(mission, size), seeds(40));
        // The one against all has another job than the rest, so each side is measured by itself.
        let is_lopsided = mission.about().kind == Kind::OneAgainstAll;
        for firsts in if is_lopsided { vec![0..1, 1..sides.len()] } else { Vec::from_iter(Some(0..sides.len())) } {
            let beats = |&seed: &u64| {
                let first = firsts.start + seed as usize % firsts.len();
                let [own, rival] = [0, 1].map(|onward| &sides[(first + onward) % sides.len()]);
                let players = party(own, size, Player::Bot(Skill::Hard.knack()), Player::Blind(Habit::Random));
                let (ranking, _) = play(mission, &players, &[], seed);
                share_beaten(&ranking, own[0]) > share_beaten(&ranking, rival[0])
            };
            let percent = 100 * plays.clone().filter(beats).count() as u64 / plays.end;
            println!("{mission:?} for {size}, sides {firsts:?}: a good bot beats random input in {percent}%");
            faults.extend((percent < 75 && !NOT_OF_SKILL.contains(&mission.id())).then_some((mission, size)));
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn no_habit_beats_playing_properly() {
    let mut faults = Vec::new();
    for (mission, size) in at_each_size() {
        let shares = Habit::FIXED.map(|habit| {
            let sides = sides(mission, size);
            let shares = seeds(24).map(|seed| {
                let own = &sides[seed as usize % sides.len()];
                share_beaten(&play(mission, &party(own, size, Player::Blind(habit), USUAL), &[], seed).0, own[0])
            });
            (habit, (shares.sum::<f64>() / seeds(24).end as f64).round() as u32)
        });
        println!("{mission:?} for {size}: the share of the others that each habit beats: {shares:?}");
        // An ordinary player beats half. The rest is three standard deviations of luck.
        let most = 50 + (150.0 / (seeds(24).end as f64).sqrt()) as u32;
        faults.extend(shares.into_iter().filter(|&(_, share)| share > most).map(|(habit, _)| (mission, size, habit)));
    }
    assert_eq!(faults, []);
}

#[test]
fn a_helping_hand_helps_a_slow_guest_in_every_mission() {
    let (slow, own, mut faults) = (FIRST_TIMER.slowed(), Seat::new(0), Vec::new());
    for mission in missions() {
        let mut gain = 0.0;
        for (_, size) in at_each_size().filter(|&(other, _)| other == mission) {
            let players =
                Vec::from_iter(Seat::all(size).map(|seat| if seat == own { Player::Bot(&slow) } else { USUAL }));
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
