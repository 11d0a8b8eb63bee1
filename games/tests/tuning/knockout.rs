//! The classic game: its length, its finishes and its fairness.

use blob_games::{
    Dice, Game, Occupant, Phase, TICKS_PER_SECOND,
    flow::{Field, READY, SeatBot, Stage},
    kit::{Input, Skill},
    knockout::{Island, SEATS},
    missions::{
        hunt::view::HuntView,
        locks::view::LocksView,
        race::{DISTANCE, view::RaceView},
    },
};
use blob_protocol::{Command, Payload, PerSeat, Seat};

use super::{FIRST_TIMER, Model, REGULAR};

const GAMES: usize = 600;

#[derive(Default)]
struct Report {
    /// From `start` until the ending has reached the standings.
    seconds: u32,
    missions: [u32; 3],
    /// Steps by which the fifth runner missed the boats.
    short_by: u32,
    /// What the losing pair opened, and the losing hunter hit.
    losers_locks: u8,
    losers_hits: u8,
    places: PerSeat<Option<u8>>,
}

/// Plays one game with `model` guests in the first `people` seats, and hosts who skip nothing.
fn play(model: &Model, people: usize, bots: Skill, seed: u64) -> Report {
    let (mut island, mut dice, mut report) = (Island::new(seed), Dice::new(!seed), Report::default());
    let mut guests: Vec<_> = Seat::all(people)
        .map(|seat| (seat, SeatBot::new(seat, dice.fork()), dice.within(model.reading.clone())))
        .collect();
    guests.iter().for_each(|&(seat, ..)| island.occupy(seat, Occupant::Person));
    island.configure(&Payload::encode(&serde_json::json!({"bots": bots}))).unwrap();
    island.command(Command::Start).unwrap();
    let mut ticks = 0;
    while island.phase() != Phase::Over || !island.is_still() {
        let tv = island.tv_view();
        for (seat, guest, reading) in &mut guests {
            let input = match tv.stage {
                Stage::Briefing { seconds_left, .. } => {
                    (30 - seconds_left as i32 == *reading).then_some(Input::Press(READY))
                }
                _ => guest.play(&model.knack, &tv, &island.phone_view(Some(*seat)).job),
            };
            input.into_iter().for_each(|input| island.play(*seat, input));
        }
        match (&tv.stage, tv.field) {
            (Stage::Playing { .. }, _) => report.missions[(SEATS - tv.alive.len()) / 2] += 1,
            (Stage::Recap { outcome, .. }, Field::Mission(view)) => {
                if let Some(race) = view.downcast::<RaceView>() {
                    report.short_by = race.distance - race.steps[outcome.eliminated[0]];
                } else if let Some(LocksView { pairs, .. }) = view.downcast() {
                    report.losers_locks = pairs[0].opened.min(pairs[1].opened);
                } else if let Some(HuntView { hunters, .. }) = view.downcast() {
                    report.losers_hits = 3 - hunters[0].lives.max(hunters[1].lives);
                }
            }
            (Stage::Finale { places, .. }, _) => report.places.clone_from(places),
            _ => {}
        }
        island.tick();
        ticks += 1;
    }
    Report {
        seconds: ticks / TICKS_PER_SECOND,
        missions: report.missions.map(|ticks| ticks / TICKS_PER_SECOND),
        ..report
    }
}

fn parties(model: &Model, people: usize, bots: Skill) -> Vec<Report> {
    (0..GAMES as u64).map(|seed| play(model, people, bots, seed)).collect()
}

/// The 10th, 50th and 90th percentiles.
fn spread(reports: &[Report], figure: impl Fn(&Report) -> u32) -> [u32; 3] {
    let mut figures: Vec<u32> = reports.iter().map(figure).collect();
    figures.sort();
    [10, 50, 90].map(|percent| figures[figures.len() * percent / 100])
}

fn percent(reports: &[Report], holds: impl Fn(&Report) -> bool) -> usize {
    100 * reports.iter().filter(|report| holds(report)).count() / reports.len()
}

#[test]
fn a_party_game_lasts_three_to_five_minutes_and_its_finishes_are_close() {
    for (party, model, people) in
        [("Six first-timers", &FIRST_TIMER, 6), ("Six regulars", &REGULAR, 6), ("Two regulars", &REGULAR, 2)]
    {
        let reports = parties(model, people, Skill::Normal);
        let (length, short_by) = (spread(&reports, |game| game.seconds), spread(&reports, |game| game.short_by)[1]);
        let missions = [0, 1, 2].map(|mission| spread(&reports, |game| game.missions[mission])[1]);
        let close = [percent(&reports, |game| game.losers_locks == 2), percent(&reports, |game| game.losers_hits == 2)];
        println!(
            "{party}: {length:?} s, missions {missions:?} s, fifth short by {short_by}, losers one short {close:?}%"
        );
        assert!(length[1] >= 180 && length[2] <= 300, "{party}");
        assert!(short_by <= DISTANCE / 20 && close.iter().all(|&percent| percent >= 30), "{party}");
    }
}

#[test]
fn no_seat_has_an_edge() {
    let reports = parties(&REGULAR, 6, Skill::Normal);
    let wins = PerSeat::from_fn(SEATS, |seat| reports.iter().filter(|game| game.places[seat] == Some(1)).count()).0;
    let chi_squared = wins.iter().map(|wins| wins.abs_diff(GAMES / 6).pow(2)).sum::<usize>() / (GAMES / 6);
    println!("Wins by seat: {wins:?}, chi-squared {chi_squared}");
    assert!(chi_squared < 11, "fair seats reach 11.07 one time in twenty");
}

#[test]
fn a_first_timer_usually_beats_easy_bots_and_seldom_hard_ones() {
    let [easy, normal, hard] = [Skill::Easy, Skill::Normal, Skill::Hard]
        .map(|bots| percent(&parties(&FIRST_TIMER, 1, bots), |game| game.places[Seat::new(0)] == Some(1)));
    println!("A first-timer wins {easy}% against easy, {normal}% against normal and {hard}% against hard");
    assert!(easy > 50 && (10..=25).contains(&normal) && hard < 5);
}
