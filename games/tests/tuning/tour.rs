//! Whole three-day tours of first-timers, whose hosts skip nothing.

use blob_games::{
    Dice, Game, Occupant, Phase, TICKS_PER_SECOND,
    flow::{Job, READY, SeatBot, Stage},
    kit::Input,
    tour::IslandTour,
};
use blob_protocol::{Command, Payload, PerSeat, Seat};
use serde_json::json;

use super::{FIRST_TIMER, MOST_UNEVEN, SIZES, seeds, unevenness};

#[derive(Default)]
struct Party {
    size: usize,
    crews: usize,
    /// A guest who is slow, and has the helping hand.
    slow: Option<Seat>,
    /// Whether to follow who is busy, which takes longer.
    is_timed: bool,
}

#[derive(Default)]
struct Report {
    places: PerSeat<Option<u8>>,
    crews: Vec<Vec<Seat>>,
    /// From `start` to the ceremony.
    ticks: u32,
    /// For how many of those each guest had a control to use.
    busy: PerSeat<u32>,
    /// The longest that anyone had none, leaving out campfires and a tie-break for the title.
    longest_wait: u32,
}

fn play(party: &Party, seed: u64) -> Report {
    let (mut tour, mut dice, slow) = (IslandTour::new(seed), Dice::new(!seed), FIRST_TIMER.slowed());
    let mut guests = PerSeat::from_fn(party.size, |seat| SeatBot::new(seat, dice.fork()));
    guests.seats().for_each(|seat| tour.occupy(seat, Occupant::Person));
    party.slow.into_iter().for_each(|seat| tour.help(seat, true));
    tour.configure(&Payload::encode(&json!({"crews": party.crews, "play_sketch": false}))).unwrap();
    tour.command(Command::Start).unwrap();
    let reading = PerSeat::from_fn(party.size, |_| dice.within(FIRST_TIMER.reading.clone()) as u32 * TICKS_PER_SECOND);
    let mut report = Report { busy: PerSeat::new(party.size), ..Report::default() };
    let (mut waits, mut briefed) = (PerSeat::<u32>::new(party.size), 0);
    while tour.phase() != Phase::Over {
        let (tv, jobs) = (tour.tv_view(), PerSeat::from_fn(party.size, |seat| tour.phone_view(Some(seat)).job));
        briefed = if matches!(tv.stage, Stage::Briefing { .. }) { briefed + 1 } else { 0 };
        for (seat, job) in jobs.iter() {
            let knack = if party.slow == Some(seat) { &slow } else { &FIRST_TIMER.knack };
            let input = match tv.stage {
                Stage::Briefing { .. } if briefed == reading[seat] => Some(Input::Press(READY)),
                _ => guests[seat].play(knack, &tv, job).filter(|&input| input != Input::Press(READY)),
            };
            input.into_iter().for_each(|input| tour.play(seat, input));
            let is_busy = party.is_timed && can_play(&tv.stage, job);
            report.busy[seat] += u32::from(is_busy);
            let is_show =
                matches!(tv.stage, Stage::Campfire { .. }) || tv.scoreboard.as_ref().is_some_and(|it| it.decider);
            waits[seat] = if is_busy { 0 } else { waits[seat] + u32::from(!is_show) };
            report.longest_wait = report.longest_wait.max(waits[seat]);
        }
        tour.tick();
        report.ticks += 1;
    }
    let tv = tour.tv_view();
    let Stage::Finale { places, .. } = tv.stage else { unreachable!() };
    Report { places, crews: tv.scoreboard.unwrap().crews, ..report }
}

fn can_play(stage: &Stage, job: &Job) -> bool {
    match (stage, job) {
        (Stage::Briefing { .. } | Stage::Playing { .. }, Job::Mission(job)) => !job.controls().is_empty(),
        (_, job) => matches!(job, Job::Pick { .. }),
    }
}

/// Fewer tours of a large party, which take longer to play.
fn tours(party: Party) -> Vec<Report> {
    seeds(if party.size > 7 { 20 } else { 40 }).map(|seed| play(&party, seed)).collect()
}

fn count(reports: &[Report], holds: impl Fn(&Report) -> bool) -> f64 {
    reports.iter().filter(|report| holds(report)).count() as f64
}

#[test]
fn no_seat_wins_more_than_chance_explains_and_a_tour_lasts_as_long_as_its_lobby_says() {
    for size in SIZES {
        let reports = tours(Party { size, ..Party::default() });
        let wins = PerSeat::from_fn(size, |seat| count(&reports, |tour| tour.places[seat] == Some(1))).0;
        let seconds = reports.iter().map(|tour| tour.ticks).sum::<u32>() / reports.len() as u32 / TICKS_PER_SECOND;
        println!("Tours for {size}: {seconds} s, wins by seat {wins:?}, unevenness {:.1}", unevenness(&wins));
        assert!(unevenness(&wins) < MOST_UNEVEN && seconds.abs_diff(60 * IslandTour::new(0).minutes()) <= 75);
    }
}

#[test]
fn no_crew_wins_more_than_chance_explains_even_if_it_is_the_smallest() {
    for (size, crews) in [(3, 2), (7, 3), (16, 3)] {
        let reports = tours(Party { size, crews, ..Party::default() });
        let wins_of = |crew: usize| count(&reports, |tour| tour.places[tour.crews[crew][0]] == Some(1));
        let wins = Vec::from_iter((0..crews).map(wins_of));
        println!("Tours for {size} in {crews} crews: wins {wins:?}, unevenness {:.1}", unevenness(&wins));
        assert!(unevenness(&wins) < MOST_UNEVEN);
    }
}

#[test]
fn a_slow_guest_with_a_helping_hand_is_in_the_top_half_one_time_in_three_and_wins_no_more_than_others() {
    let holds = SIZES.map(|size| {
        let own = Seat::new(1);
        let party = Party { size, slow: Some(own), ..Party::default() };
        let reports = Vec::from_iter(seeds(40).map(|seed| play(&party, seed)));
        let share = |place: usize| count(&reports, |tour| tour.places[own] <= Some(place as u8)) / reports.len() as f64;
        let (top_half, wins) = (share(size.div_ceil(2)), share(1));
        println!("A helped guest among {size}: top half {:.0}%, wins {:.1}%", 100.0 * top_half, 100.0 * wins);
        top_half >= 1.0 / 3.0 && wins <= reports.len().div_ceil(size) as f64 / reports.len() as f64
    });
    assert_eq!(holds, [true; 4]);
}

#[test]
fn each_of_twelve_is_busy_for_seven_tenths_of_a_tour_and_never_waits_twenty_seconds() {
    let reports = tours(Party { size: 12, is_timed: true, ..Party::default() });
    let least_busy = reports.iter().flat_map(|tour| tour.busy.0.iter().map(|busy| 100 * busy / tour.ticks)).min();
    let longest_wait = reports.iter().map(|tour| tour.longest_wait.div_ceil(TICKS_PER_SECOND)).max();
    println!("Among twelve, the least busy guest: {least_busy:?}%. The longest wait: {longest_wait:?} s");
    assert!(least_busy >= Some(70) && longest_wait < Some(20));
}
