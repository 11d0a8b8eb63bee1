//! What each kind of control sends for fingers, keys and clicks.

use blob_client_kit::fingers::{Bounds, Change::*, Finger};
use blob_protocol::{
    Action, Point, Seat, Value,
    screen::{ChoiceOption, Part, Screen, Signal},
};

use super::*;

const AREAS: [(usize, Bounds); 2] = [
    (0, Bounds { left: 0.0, top: 100.0, width: 200.0, height: 200.0 }),
    (1, Bounds { left: 0.0, top: 320.0, width: 200.0, height: 100.0 }),
];

fn finger(id: u8, x: f64, y: f64) -> Finger {
    Finger { id: id.into(), x, y }
}

fn view<const N: usize>(controls: [Control; N]) -> Controller {
    Controller { controls: controls.to_vec(), screen: Screen { part: Part::Playing, ..Screen::default() } }
}

fn with_button(control: Control) -> Controller {
    view([control, Control::button("tap", "")])
}

fn press(id: &str) -> Action {
    Action::control(id, Value::Flag(true))
}

fn at(id: &str, x: i32, y: i32) -> Action {
    Action::control(id, Value::Point(Point(x, y)))
}

/// Presses and lets go of each key in turn, and returns all that was used.
fn type_keys(hands: &mut Hands, view: &Controller, codes: &str) -> Vec<Action> {
    let mut strike = |code| {
        let used = hands.key_down(view, code);
        hands.key_up(code);
        used.unwrap_or_default()
    };
    codes.split(' ').flat_map(&mut strike).collect()
}

#[test]
fn a_press_in_a_gap_goes_to_the_nearest_pad() {
    let view = with_button(Control::button("top", ""));
    let pressed =
        [0.0, 305.0, 315.0, 999.0].map(|y| Hands::default().touch(&view, Pressed(finger(0, 50.0, y)), &AREAS));
    assert_eq!(pressed, ["top", "top", "tap", "tap"].map(|id| Some(press(id))));
}

#[test]
fn a_stick_sets_a_position_that_reaches_both_ends_and_stays_when_the_finger_lifts() {
    let (view, mut hands) = (with_button(Control::stick("steer", "")), Hands::default());
    hands.touch(&view, Pressed(finger(0, 100.0, 200.0)), &AREAS);
    assert_eq!(hands.aim, Some(Point(0, 0)));
    hands.touch(&view, Held(finger(0, 142.0, 116.0)), &AREAS);
    assert_eq!(hands.aim, Some(Point(500, -1000)));
    assert_eq!(hands.touch(&view, Held(finger(0, -50.0, 400.0)), &AREAS), None, "sliding onto another pad is no press");
    assert_eq!(hands.touch(&view, Lifted(0.0), &AREAS), None);
    assert_eq!((hands.held(&view, None), hands.is_touching()), (vec![at("steer", -1000, 1000)], false));
    assert_eq!(hands.held(&view, Some(Point(3, 4))), [at("steer", 3, 4)], "a tilt takes over");
}

#[test]
fn other_fingers_do_not_disturb_the_one_that_steers() {
    let (view, mut hands) = (with_button(Control::stick("steer", "")), Hands::default());
    hands.touch(&view, Pressed(finger(0, 100.0, 200.0)), &AREAS);
    hands.touch(&view, Pressed(finger(1, 10.0, 110.0)), &AREAS);
    assert_eq!(hands.touch(&view, Pressed(finger(2, 10.0, 350.0)), &AREAS), Some(press("tap")));
    hands.start_afresh();
    assert_eq!(hands.aim, Some(Point(0, 0)));
}

#[test]
fn a_springy_stick_counts_from_where_the_thumb_landed_and_springs_back_from_thumb_and_key() {
    let (view, mut hands) = (with_button(Control::stick("steer", "").styled(Style::Springy)), Hands::default());
    hands.touch(&view, Pressed(finger(0, 20.0, 120.0)), &AREAS);
    hands.touch(&view, Held(finger(0, 45.0, 120.0)), &AREAS);
    assert_eq!(hands.held(&view, None), [at("steer", 500, 0)]);
    hands.touch(&view, Lifted(0.0), &AREAS);
    assert_eq!(hands.held(&view, None), [at("steer", 0, 0)]);
    type_keys(&mut hands, &view, "KeyW");
    assert_eq!(hands.held(&view, None), [at("steer", 0, -1000)]);
    hands.steer_by_keys(&view);
    assert_eq!(hands.held(&view, None), [at("steer", 0, 0)]);
}

#[test]
fn a_short_press_of_an_arrow_is_a_fine_step_and_a_long_one_reaches_the_end() {
    let (view, mut hands) = (with_button(Control::stick("steer", "").styled(Style::Sideways)), Hands::default());
    assert_eq!(type_keys(&mut hands, &view, "ArrowLeft Space"), [press("tap")]);
    assert_eq!(hands.held(&view, None), [at("steer", -10, 0)]);
    assert!(["ArrowRight", "ArrowDown"].into_iter().all(|code| hands.key_down(&view, code).is_some()));
    (0..30).for_each(|_| hands.steer_by_keys(&view));
    assert_eq!(hands.held(&view, None), [at("steer", 1000, 0)]);
}

#[test]
fn an_aim_is_sent_once_when_the_finger_lifts_or_on_the_space_bar_and_never_by_tilt() {
    let (view, mut hands) = (view([Control::aim("fling", "")]), Hands::default());
    assert_eq!(hands.touch(&view, Pressed(finger(0, 142.0, 200.0)), &AREAS[..1]), None);
    assert_eq!(hands.held(&view, Some(Point(9, 9))), []);
    assert_eq!(hands.touch(&view, Lifted(0.0), &AREAS[..1]), Some(at("fling", 500, 0)));
    assert_eq!(type_keys(&mut hands, &view, "ArrowUp Space"), [at("fling", 500, -10)]);
}

#[test]
fn a_hold_is_down_under_a_finger_under_its_key_and_from_one_click_to_the_next() {
    let (view, mut hands) = (view([Control::hold("grip", "")]), Hands::default());
    let is_down = |hands: &mut Hands| hands.held(&view, None) == [press("grip")];
    let mut seen = Vec::new();
    for change in [Pressed(finger(0, 0.0, 0.0)), Lifted(0.0)] {
        hands.touch(&view, change, &AREAS[..1]);
        seen.push(is_down(&mut hands));
    }
    hands.key_down(&view, "Space");
    seen.push(is_down(&mut hands));
    hands.let_keys_go();
    seen.push(is_down(&mut hands));
    for _ in 0..2 {
        hands.click(&view, "pad grip ");
        seen.push(is_down(&mut hands));
    }
    assert_eq!(seen, [true, false].repeat(3));
}

#[test]
fn several_buttons_have_the_digits_or_the_arrows_and_a_key_that_repeats_is_one_press() {
    let view = view([
        Control::button("a", ""),
        Control::button("b", ""),
        Control::button("left", ""),
        Control::button("ready", "").styled(Style::Small),
    ]);
    let mut hands = Hands::default();
    assert_eq!(type_keys(&mut hands, &view, "Numpad1 KeyA Enter Tab F5"), ["a", "left", "ready"].map(press));
    assert_eq!([(); 2].map(|()| hands.key_down(&view, "Digit1")), [Some(vec![press("a")]), Some(vec![])]);
    assert_eq!((hands.key_down(&view, "Tab"), hands.click(&view, "a")), (None, None));
}

#[test]
fn the_same_foot_twice_flashes_at_once_and_holding_replaces_both_feet() {
    let foot = |id| Control { twice: Some(Signal::default()), ..Control::button(id, "") };
    let view = view([foot("left"), foot("right"), Control::hold("hold", "").styled(Style::Alternative)]);
    let mut hands = Hands::default();
    assert_eq!(
        ["left", "right", "right"].map(|id| hands.note_press(&view, &press(id)).is_some()),
        [false, false, true]
    );
    assert_eq!([false, true].map(|holds| Hands::new(None, holds).pads(&view).len()), [2, 1]);
}

#[test]
fn each_of_sixteen_options_has_a_button_and_a_key() {
    let view = view([Control::choice("who", "", Seat::all(16).map(ChoiceOption::player).collect())]);
    let (mut hands, picked) = (Hands::default(), |id: &str| Action::control("who", Value::Text(id.into())));
    assert_eq!(type_keys(&mut hands, &view, "Digit2 KeyO KeyP"), [picked("1"), picked("15")]);
    assert_eq!(
        ["pad who 3", "pad who 16"].map(|action| hands.click(&view, action)),
        [Some(vec![picked("3")]), Some(vec![])]
    );
}

#[test]
fn a_number_is_sent_only_within_its_range_and_a_digit_too_many_starts_a_new_one() {
    for ((min, max), codes, sent) in [
        ((2, 120), "Digit1 Enter Digit2 Enter Enter", vec![12]),
        ((2, 120), "Digit9 Digit9 Digit7 Backspace Digit0 Digit4 NumpadEnter", vec![4]),
        ((0, 9), "Minus Digit0 Enter", vec![0]),
        ((-20, 5), "Minus Enter Digit1 Digit5 Enter", vec![-15]),
    ] {
        let used = type_keys(&mut Hands::default(), &view([Control::number("guess", "", min, max)]), codes);
        assert_eq!(
            used,
            Vec::from_iter(sent.into_iter().map(|it| Action::control("guess", Value::Number(it)))),
            "{codes}"
        );
    }
}
