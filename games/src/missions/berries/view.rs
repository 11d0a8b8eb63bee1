//! What Bad Berries shows on the TV and on a phone.

use serde::{Deserialize, Serialize};

use crate::kit::{
    ChoiceOption, Control, Figure, Gesture, Job, Lesson, Meter, Motion, Phrase, Picture, Piece, Point, Screen, Seat,
    Signal, Value, View, is_default,
};

/// The id of the choice of what to tell the others. Its options are `good` and `bad`.
pub const TELL: &str = "tell";
/// The id of the choice of a bush. Its options are the bushes' numbers, from 1.
pub const PICK: &str = "bush";
/// How it is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Pick, "berry.1", "");
/// Each bush's berry.
pub const BERRY_SPRITES: [&str; 5] = ["berry.1", "berry.2", "berry.3", "berry.4", "berry.5"];

/// The clearing, as the TV shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BerriesView {
    /// From 1.
    pub round: u8,
    /// How far it has got.
    pub phase: Phase,
    /// Whether each bush is good. Null until they are eaten.
    pub bushes: Vec<Option<bool>>,
    /// The players, as they stand.
    pub foragers: Vec<Forager>,
}

/// The parts of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Each says whether their bush is good, truly or not.
    Telling,
    /// Each picks a bush in secret.
    Picking,
    /// All is shown.
    Eating,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forager {
    /// Who.
    pub seat: Seat,
    /// Their score.
    pub berries: u32,
    /// What this round has given them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gained: u32,
    /// The bush that they have spoken of, from 0, and whether they called it good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub claim: Option<(u8, bool)>,
    /// Whether they have picked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_picked: bool,
    /// While they eat, from which bush.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pick: Option<u8>,
    /// How often they have been caught lying.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lies: u32,
}

/// What one player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foraging {
    /// How far the round has got.
    pub phase: Phase,
    /// How many bushes there are.
    pub bushes: u8,
    /// The one that they know about, from 0.
    pub knows: u8,
    /// The truth about it.
    pub is_good: bool,
    /// Whether they have called it good.
    pub claim: Option<bool>,
    /// Their pick so far.
    pub pick: Option<u8>,
    /// Their score.
    pub berries: u32,
    /// How often they have been poisoned.
    pub poisonings: u32,
}

impl View for BerriesView {
    fn picture(&self) -> Option<Picture> {
        let across = |index: usize, count: usize| (2 * index as i32 + 1) * 1000 / count as i32 - 1000;
        let bush = |(index, is_good): (usize, &Option<bool>)| {
            let sprite = if *is_good == Some(false) { "berries.skull" } else { BERRY_SPRITES[index] };
            Piece::sprite(sprite, Point(across(index, self.bushes.len()), -750))
        };
        let blob = |(index, forager): (usize, &Forager)| {
            let waiting = Point(across(index, self.foragers.len()), 450 + 350 * (index as i32 % 2));
            let eating = |bush| Point(across(usize::from(bush), self.bushes.len()), 50 * index as i32 - 400);
            Piece::blob(forager.seat, Figure::Running, forager.pick.map_or(waiting, eating))
        };
        let pieces = self.bushes.iter().enumerate().map(bush).chain(self.foragers.iter().enumerate().map(blob));
        Some(Picture::map(pieces.collect()))
    }
}

impl Job for Foraging {
    fn controls(&self) -> Vec<Control> {
        let option = |id: String, label, sprite: &'static str| ChoiceOption {
            sprite: sprite.into(),
            ..ChoiceOption::new(id, label)
        };
        let (control, answer) = match self.phase {
            Phase::Telling => {
                let options = [("good", "tick"), ("bad", "berries.skull")];
                let options =
                    options.map(|(id, sprite)| option(id.into(), Phrase::new(format!("berries.say.{id}")), sprite));
                let answer = self.claim.map(|is_good| if is_good { "good" } else { "bad" }.to_owned());
                (Control::choice(TELL, "berries.tell", options.to_vec()), answer)
            }
            Phase::Picking => {
                let bush =
                    |(number, sprite)| option(u8::to_string(&number), Phrase::new("berries.bush").with(number), sprite);
                let options = (1..=self.bushes).zip(BERRY_SPRITES).map(bush).collect();
                (Control::choice(PICK, "berries.pick", options), self.pick.map(|bush| (bush + 1).to_string()))
            }
            Phase::Eating => return Vec::new(),
        };
        vec![Control { value: answer.map(Value::Text), ..control }]
    }

    fn screen(&self) -> Screen {
        let truth = Phrase::new(if self.is_good { "berries.good" } else { "berries.bad" }).with(self.knows + 1);
        Screen {
            prompt: Some(truth),
            lesson: Some(Lesson {
                role: "berries.role".into(),
                other: None,
                gesture: GESTURE,
                learnt: self.pick.is_some(),
            }),
            meters: vec![Meter::count("berries.count", self.berries, "berry.1")],
            // No flash: it would give the result away before a screen share had shown it.
            signals: vec![Signal::buzz("berries.ill", 400, self.poisonings)],
            ..Screen::default()
        }
    }
}
