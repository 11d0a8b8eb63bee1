//! Shows each kind of control, and tells the TV what it was last given. It is for trying a phone, and is no game.

use serde::{Deserialize, Serialize};

use crate::kit::{
    About, Bot, ChoiceOption, Control, ControlKind, Dice, Figure, Gesture, Input, Job, Kind, Lags, Lesson, Meter,
    Mission, Motion, PerSeat, Picture, Piece, Point, Ranking, Screen, Seat, Setup, Sight, Signal, Style, Ticks, Tone,
    Value, View, assets,
};

const TIME_LIMIT: Ticks = Ticks::seconds(60);
/// The id of the small button that turns to the next set of controls.
const MORE: &str = "more";
const PAGES: u8 = 8;

/// What each player has done. It is the state and the TV's view alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sampler {
    samples: PerSeat<Option<Sample>>,
    left: Ticks,
}

/// One player's phone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    page: u8,
    players: Vec<Seat>,
    /// How many inputs this page has had, and the last of them.
    count: u32,
    last: Option<(String, Value)>,
}

impl Mission for Sampler {
    const ABOUT: About = About {
        id: "sampler",
        kind: Kind::All,
        players: 2..=16,
        control: crate::kit::ControlKind::Button,
        is_calm: false,
        assets: assets!(),
    };
    type View = Self;
    type Job = Sample;
    type Bot = Idle;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let sample = Sample { page: 0, players: setup.players.clone(), count: 0, last: None };
        let samples = PerSeat::from_fn(setup.seats, |seat| setup.players.contains(&seat).then(|| sample.clone()));
        Self { samples, left: TIME_LIMIT - Ticks(dice.below(30)) }
    }

    fn input(&mut self, seat: Seat, input: Input, _: Lags) {
        let Some(sample) = &mut self.samples[seat] else { return };
        if input == Input::Press(MORE) {
            (sample.page, sample.count, sample.last) = ((sample.page + 1) % PAGES, 0, None);
        } else if let Some(action) = input.to_action(&sample.controls()) {
            (sample.count, sample.last) = (sample.count + 1, action.as_control().map(|(id, value)| (id.into(), value)));
        }
    }

    fn tick(&mut self) {
        self.left.count_down();
    }

    fn time_left(&self) -> Ticks {
        self.left
    }

    fn ranking(&self) -> Option<Ranking> {
        let players = &self.samples.0.iter().flatten().next()?.players;
        (self.left == Ticks::ZERO).then(|| Ranking::by(players, |seat| seat, "seats"))
    }

    fn view(&self) -> Self {
        self.clone()
    }

    fn job(&self, seat: Seat) -> Option<Sample> {
        self.samples[seat].clone()
    }

    /// It has none.
    fn change_secrets(&mut self, _: Option<Seat>) {}
}

impl View for Sampler {}

impl Job for Sample {
    fn controls(&self) -> Vec<Control> {
        let button = |id| Control::button(id, "sampler.button").showing("bravo");
        let words = ["heart", "bravo", "laugh"]
            .map(|id| ChoiceOption { sprite: id.into(), ..ChoiceOption::new(id, "sampler.option") });
        let mut controls = match self.page {
            0 => ["a", "b", "c", "d"].map(button).to_vec(),
            1 => vec![Control::hold("hold", "sampler.hold").showing("heart")],
            2 => vec![Control::stick("steer", "sampler.stick").styled(Style::Springy), button("a")],
            3 => vec![Control::stick("steer", "sampler.stick")],
            4 => vec![Control::aim("fling", "sampler.aim")],
            5 => vec![Control::choice("pick", "sampler.choice", words.to_vec())],
            6 => vec![Control::choice(
                "who",
                "sampler.choice",
                self.players.iter().copied().map(ChoiceOption::player).collect(),
            )],
            _ => vec![Control::number("guess", "sampler.number", 2, 120)],
        };
        if matches!(controls[0].kind, ControlKind::Aim | ControlKind::Choice | ControlKind::Number) {
            controls[0].value = self.last.clone().map(|(_, value)| value);
        }
        controls.push(Control::button(MORE, "button.next").styled(Style::Small));
        controls
    }

    fn screen(&self) -> Screen {
        let at = if let Some((_, Value::Point(at))) = self.last { at } else { Point(0, 0) };
        let pieces =
            vec![Piece::sprite("pennant", Point(600, -500)), Piece::blob(self.players[0], Figure::Running, at)];
        let map = Picture::map(pieces);
        let gesture = Gesture::new(if self.page == 4 { Motion::Drag } else { Motion::Pick }, "shell", "");
        Screen {
            prompt: Some("sampler.how".into()),
            lesson: Some(Lesson { role: "sampler.title".into(), other: None, gesture, learnt: self.count > 0 }),
            meters: vec![Meter::bar("sampler.page", self.page + 1, PAGES)],
            picture: (self.page == 3).then_some(map),
            signals: vec![Signal::flash("lesson.done", Tone::Good, if self.page == 0 { self.count } else { 0 })],
            ..Screen::default()
        }
    }
}

/// A bot that leaves the controls to the people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Idle;

impl Bot<Sampler> for Idle {
    fn new(_: &Sight<Sampler>, _: &mut Dice) -> Self {
        Self
    }

    fn play(&mut self, _: &Sight<Sampler>, _: &mut Dice) -> Option<Input<'static>> {
        None
    }
}
