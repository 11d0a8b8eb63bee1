use super::*;
use crate::island::hunt::{FIRST_RADIUS, HunterView};

fn ghosts(island: &Island) -> Vec<Seat> {
    Seat::ALL.into_iter().filter(|seat| !island.tv_view().alive.contains(seat)).collect()
}

fn ration(island: &Island, seat: Seat) -> Ration {
    island.phone_view(Some(seat)).job.ration().expect("a ghost")
}

/// Who is playing a prank on each side.
fn pranksters(island: &Island) -> [Option<Seat>; 2] {
    match island.tv_view().field {
        Field::Locks(view) => view.pairs.map(|pair| pair.gust.map(|gust| gust.by)),
        Field::Hunt(view) => view.hunters.map(|hunter| hunter.firefly.map(|firefly| firefly.prank.by)),
        _ => unreachable!(),
    }
}

fn hunter(island: &Island, side: usize) -> HunterView {
    let Field::Hunt(view) = island.tv_view().field else { unreachable!() };
    view.hunters[side].clone()
}

fn mission(island: &mut Island) -> &mut AnyMission {
    let Step::Mission(mission) = &mut island.flow.step else { unreachable!() };
    mission
}

#[test]
fn each_ghost_has_one_prank_a_mission_and_both_sides_get_the_same_number() {
    for (state, each) in [("MISSION_2", 1), ("MISSION_3", 2)] {
        let mut island = game_at(state, 6, 1);
        let mut suffered = [Vec::new(), Vec::new()];
        for _ in 0..400 {
            Seat::ALL.into_iter().for_each(|seat| island.input(seat, Input::Prank));
            island.tick();
            suffered.iter_mut().zip(pranksters(&island)).for_each(|(side, ghost)| side.extend(ghost));
        }
        suffered.iter_mut().for_each(Vec::dedup);
        assert_eq!(suffered.each_ref().map(Vec::len), [each; 2]);
        let mut played = suffered.concat();
        played.sort();
        assert_eq!(played, ghosts(&island));
        assert_eq!(ration(&island, played[0]), Ration::Spent);
    }
}

#[test]
fn of_four_pranks_at_once_two_wait_until_the_others_have_ended() {
    let mut island = game_at("MISSION_3", 6, 1);
    let ghosts: [Seat; 4] = ghosts(&island).try_into().unwrap();
    ghosts.into_iter().for_each(|ghost| island.input(ghost, Input::Prank));
    assert_eq!(
        ghosts.map(|ghost| ration(&island, ghost)),
        [Ration::Spent, Ration::Spent, Ration::Waiting, Ration::Waiting]
    );
    let sent = serde_json::to_value(island.phone_view(Some(ghosts[3]))).unwrap();
    assert_eq!((&sent["prank"], &sent["prank_waiting"]), (&"spent".into(), &true.into()));
    (0..crate::island::PRANK.0).for_each(|_| island.tick());
    assert_eq!(ghosts.map(|ghost| ration(&island, ghost)), [Ration::Spent; 4]);
    assert!(ghosts[2..].iter().all(|&ghost| pranksters(&island).contains(&Some(ghost))));
}

#[test]
fn the_first_prank_falls_on_either_side_as_often() {
    let on_the_left = (0..100).filter(|&seed| {
        let mut island = game_at("MISSION_2", 6, seed);
        island.input(ghosts(&island)[0], Input::Prank);
        pranksters(&island)[0].is_some()
    });
    assert!((35..=65).contains(&on_the_left.count()));
}

#[test]
fn the_setting_switches_pranks_off() {
    let mut island = game_with(Settings { pranks: Some(false), ..Settings::default() }, "MISSION_2", 6, 1);
    let ghost = ghosts(&island)[0];
    island.input(ghost, Input::Prank);
    assert_eq!((ration(&island, ghost), pranksters(&island)), (Ration::Off, [None; 2]));
}

#[test]
fn a_gust_moves_neither_the_lock_nor_the_orb() {
    let mut calm = game_at("MISSION_2", 6, 1);
    let mut windy = calm.clone();
    ghosts(&calm).into_iter().for_each(|ghost| windy.input(ghost, Input::Prank));
    for x in (-1000..=1000).step_by(25) {
        for seat in calm.tv_view().alive {
            [&mut calm, &mut windy].into_iter().for_each(|island| island.input(seat, Input::steer(Point(x, 0))));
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
    ghosts(&island).into_iter().for_each(|ghost| island.input(ghost, Input::Prank));
    calm.alive.repeat(2).into_iter().for_each(|seat| island.input(seat, Input::Tap));
    assert_eq!(island.tv_view(), calm);
}

#[test]
fn shooting_a_firefly_scares_it_off_and_costs_nothing() {
    let mut island = game_at("MISSION_3", 6, 1);
    ghosts(&island)[..2].iter().for_each(|&ghost| island.input(ghost, Input::Prank));
    island.tick();
    let fooled = hunter(&island, 0);
    assert!(fooled.target.is_none() && fooled.firefly.unwrap().at.is_within(FIRST_RADIUS, fooled.beam));
    island.input(fooled.seat, Input::Tap);
    assert_eq!(hunter(&island, 0), HunterView { firefly: None, ..fooled });
}

#[test]
fn pranks_vanish_and_close_at_match_point_and_one_that_was_still_waiting_was_not_played() {
    let mut island = game_at("MISSION_3", 6, 1);
    let (ghosts, seat) = (ghosts(&island), hunter(&island, 0).seat);
    ghosts[..3].iter().for_each(|&ghost| island.input(ghost, Input::Prank));
    let rations = [(); 2].map(|()| {
        let AnyMission::Hunt(hunt) = mission(&mut island) else { unreachable!() };
        let target = hunt.hunters[0].target;
        [Input::steer(target), Input::Tap].into_iter().for_each(|input| island.input(seat, input));
        island.tick();
        ([2, 3].map(|ghost| ration(&island, ghosts[ghost])), pranksters(&island).iter().flatten().count())
    });
    assert_eq!(rations, [([Ration::Waiting, Ration::Ready], 2), ([Ration::TooLate; 2], 0)]);
}

#[test]
fn pranks_close_ten_seconds_before_the_clock_runs_out() {
    let mut island = game_at("MISSION_2", 6, 1);
    let ghost = ghosts(&island)[0];
    wait(&mut **mission(&mut island), 80 * 30 - 1);
    assert_eq!(ration(&island, ghost), Ration::Ready);
    island.tick();
    assert_eq!(ration(&island, ghost), Ration::TooLate);
}

#[test]
fn a_bots_ghost_plays_its_prank_but_a_bot_never_spends_a_persons() {
    let mut island = game_at("MISSION_2", 1, 1);
    island.occupy(A, Occupant::Away);
    island.tv_view().alive.into_iter().for_each(|seat| island.occupy(seat, Occupant::Person));
    (0..430).for_each(|_| island.tick());
    assert_eq!(ration(&island, A), Ration::Ready);
    assert_eq!(ration(&island, ghosts(&island)[1]), Ration::Spent);
}
