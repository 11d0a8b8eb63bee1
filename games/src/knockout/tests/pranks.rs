use super::*;
use crate::{
    kit::{PRANK, PrankState},
    missions::hunt::{FIRST_RADIUS, view::HunterView},
};

fn ghosts(island: &Island) -> Vec<Seat> {
    SIX.into_iter().filter(|seat| !island.tv_view().alive.contains(seat)).collect()
}

fn prank_state(island: &Island, seat: Seat) -> PrankState {
    island.phone_view(Some(seat)).job.prank_state().expect("a ghost")
}

/// Who is playing a prank on each side.
fn pranksters(island: &Island) -> [Option<Seat>; 2] {
    let gusts = |view: LocksView| [0, 1].map(|side| view.pairs[side].gust.map(|gust| gust.by));
    let fireflies = |view: HuntView| view.hunters.map(|hunter| hunter.firefly.map(|firefly| firefly.prank.by));
    island.shown().map(gusts).or(island.shown().map(fireflies)).unwrap()
}

fn hunter(island: &Island, side: usize) -> HunterView {
    let view: HuntView = island.shown().unwrap();
    view.hunters[side].clone()
}

#[test]
fn each_ghost_has_one_prank_a_mission_and_both_sides_get_the_same_number() {
    for (state, each) in [("MISSION_2", 1), ("MISSION_3", 2)] {
        let mut island = game_at(state, 6, 1);
        let mut suffered = [Vec::new(), Vec::new()];
        for _ in 0..400 {
            SIX.into_iter().for_each(|seat| island.send(seat, Action::Prank));
            island.tick();
            suffered.iter_mut().zip(pranksters(&island)).for_each(|(side, ghost)| side.extend(ghost));
        }
        suffered.iter_mut().for_each(Vec::dedup);
        assert_eq!(suffered.each_ref().map(Vec::len), [each; 2]);
        let mut played = suffered.concat();
        played.sort();
        assert_eq!(played, ghosts(&island));
        assert_eq!(prank_state(&island, played[0]), PrankState::Spent);
    }
}

#[test]
fn of_four_pranks_at_once_two_wait_until_the_others_have_ended() {
    let mut island = game_at("MISSION_3", 6, 1);
    let ghosts: [Seat; 4] = ghosts(&island).try_into().unwrap();
    ghosts.into_iter().for_each(|ghost| island.send(ghost, Action::Prank));
    assert_eq!(
        ghosts.map(|ghost| prank_state(&island, ghost)),
        [PrankState::Spent, PrankState::Spent, PrankState::Waiting, PrankState::Waiting]
    );
    let sent = serde_json::to_value(island.phone_view(Some(ghosts[3]))).unwrap();
    assert_eq!((&sent["prank"], &sent["prank_waiting"]), (&"spent".into(), &true.into()));
    (0..PRANK.0).for_each(|_| island.tick());
    assert_eq!(ghosts.map(|ghost| prank_state(&island, ghost)), [PrankState::Spent; 4]);
    assert!(ghosts[2..].iter().all(|&ghost| pranksters(&island).contains(&Some(ghost))));
}

#[test]
fn the_first_prank_falls_on_either_side_as_often() {
    let on_the_left = (0..100).filter(|&seed| {
        let mut island = game_at("MISSION_2", 6, seed);
        island.send(ghosts(&island)[0], Action::Prank);
        pranksters(&island)[0].is_some()
    });
    assert!((35..=65).contains(&on_the_left.count()));
}

#[test]
fn the_setting_switches_pranks_off() {
    let mut island = game_with(Settings { pranks: Some(false), ..Settings::default() }, "MISSION_2", 6, 1);
    let ghost = ghosts(&island)[0];
    island.send(ghost, Action::Prank);
    assert_eq!((prank_state(&island, ghost), pranksters(&island)), (PrankState::Off, [None; 2]));
}

#[test]
fn a_gust_moves_neither_the_lock_nor_the_orb() {
    let mut calm = game_at("MISSION_2", 6, 1);
    let mut windy = calm.clone();
    ghosts(&calm).into_iter().for_each(|ghost| windy.send(ghost, Action::Prank));
    for x in (-1000..=1000).step_by(25) {
        for seat in calm.tv_view().alive {
            [&mut calm, &mut windy].into_iter().for_each(|island| island.send(seat, steer(Point(x, 0))));
            assert_eq!(calm.phone_view(Some(seat)), windy.phone_view(Some(seat)));
        }
        [&mut calm, &mut windy].into_iter().for_each(Island::tick);
    }
    assert!(pranksters(&windy).iter().all(Option::is_some));
}

#[test]
fn a_wrong_tap_in_a_gust_ends_the_gust_and_costs_no_life_even_if_the_finger_bounces() {
    let mut island = game_at("MISSION_2", 6, 1);
    let calm = island.tv_view();
    ghosts(&island).into_iter().for_each(|ghost| island.send(ghost, Action::Prank));
    calm.alive.repeat(2).into_iter().for_each(|seat| island.send(seat, Action::Tap));
    assert_eq!(island.tv_view(), calm);
}

#[test]
fn shooting_a_firefly_scares_it_off_and_costs_nothing() {
    let mut island = game_at("MISSION_3", 6, 1);
    ghosts(&island)[..2].iter().for_each(|&ghost| island.send(ghost, Action::Prank));
    island.tick();
    let fooled = hunter(&island, 0);
    assert!(fooled.target.is_none() && fooled.firefly.unwrap().at.is_within(FIRST_RADIUS, fooled.beam));
    island.send(fooled.seat, Action::Tap);
    assert_eq!(hunter(&island, 0), HunterView { firefly: None, ..fooled });
}

#[test]
fn pranks_vanish_and_close_at_match_point_and_one_that_was_still_waiting_was_not_played() {
    let mut island = game_at("MISSION_3", 6, 1);
    let (ghosts, seat) = (ghosts(&island), hunter(&island, 0).seat);
    ghosts[..3].iter().for_each(|&ghost| island.send(ghost, Action::Prank));
    let prank_states = [(); 2].map(|()| {
        let target = island.secret("/hunters/0/target");
        [steer(target), Action::Tap].into_iter().for_each(|input| island.send(seat, input));
        island.tick();
        ([2, 3].map(|ghost| prank_state(&island, ghosts[ghost])), pranksters(&island).iter().flatten().count())
    });
    assert_eq!(prank_states, [([PrankState::Waiting, PrankState::Ready], 2), ([PrankState::TooLate; 2], 0)]);
}

#[test]
fn pranks_close_ten_seconds_before_the_clock_runs_out() {
    let mut island = game_at("MISSION_2", 6, 1);
    let ghost = ghosts(&island)[0];
    (1..80 * 30).for_each(|_| island.tick());
    assert_eq!(prank_state(&island, ghost), PrankState::Ready);
    island.tick();
    assert_eq!(prank_state(&island, ghost), PrankState::TooLate);
}

#[test]
fn a_bots_ghost_plays_its_prank_but_a_bot_never_spends_a_persons() {
    let mut island = game_at("MISSION_2", 1, 1);
    island.occupy(A, Occupant::Away);
    island.tv_view().alive.into_iter().for_each(|seat| island.occupy(seat, Occupant::Person));
    (0..430).for_each(|_| island.tick());
    assert_eq!(prank_state(&island, A), PrankState::Ready);
    assert_eq!(prank_state(&island, ghosts(&island)[1]), PrankState::Spent);
}
