//! How the arcade games look and sound, for whoever plays or watches them.

pub mod contest;
mod fire;
mod glyphs;
mod snake;
mod spring;
mod wallnumber;

use blob_games::arcade::{Board, Play};
use blob_protocol::{Entry, Payload, Seed};
use serde::{Serialize, de::DeserializeOwned};

pub use self::glyphs::sprite;
use crate::{
    art::Pixmap,
    markup::{Element, div, el, fitted, name, picture},
    motion::{self, Millis},
    sound::Note,
    text,
};

/// Which keys a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// 0 to 9.
    Digits,
    /// All four directions.
    Arrows,
    /// Left and right.
    Sideways,
}

/// One game's face.
trait Scene: 'static {
    type View: Clone + Serialize + DeserializeOwned;
    const KEYS: Keys;

    /// Draws what never changes.
    fn backdrop() -> Pixmap;
    fn draw(onto: &mut Pixmap, view: &Self::View, moment: &Moment<Self::View>);
    /// What is heard between two views. Whatever makes a sound is an event, which a [`Moment`] dates from.
    fn sounds(old: &Self::View, new: &Self::View) -> Vec<Note>;
    /// Turns a game's first view into one that shows the game off.
    fn pose(_: &mut Self::View) {}
    /// The key of a hint to show in play, or of a verdict once `over`.
    fn remark(_: &Self::View, _over: bool) -> Option<&'static str> {
        None
    }
}

struct Moment<'a, V> {
    seconds: f32,
    /// The view before the last event, and that event's age in seconds.
    before: &'a V,
    age: f32,
    beats_best: bool,
}

/// Shows one run of any game.
pub trait Screen {
    /// Takes the game's newest view, and returns the sounds of what has happened.
    fn update(&mut self, now: Millis, view: &Payload) -> Vec<Note>;
    /// The picture at `now`.
    fn picture(&self, now: Millis, beats_best: bool) -> Pixmap;
    /// A hint to show in play, or a verdict once `over`.
    fn remark(&self, over: bool) -> Option<&'static str>;
    /// What the game is played with.
    fn keys(&self) -> Keys;
}

/// A screen for `board`, showing a poster until its first update.
pub fn screen(board: Board) -> Box<dyn Screen> {
    match board.game() {
        "wallnumber" => Staged::<wallnumber::Neon>::open(board),
        "snake" => Staged::<snake::Garden>::open(board),
        "fire" => Staged::<fire::Handheld>::open(board),
        "spring" => Staged::<spring::Meadow>::open(board),
        game => panic!("`{game}` has no scene"),
    }
}

struct Staged<S: Scene> {
    backdrop: Pixmap,
    view: S::View,
    is_poster: bool,
    last_event: (S::View, Millis),
}

impl<S: Scene> Staged<S> {
    fn open(board: Board) -> Box<dyn Screen> {
        let mut view = Play::new(board, Seed(7)).view().decode().expect("a scene reads its own game's view");
        S::pose(&mut view);
        Box::new(Self { backdrop: S::backdrop(), last_event: (view.clone(), Millis::MIN), view, is_poster: true })
    }
}

impl<S: Scene> Screen for Staged<S> {
    fn update(&mut self, now: Millis, view: &Payload) -> Vec<Note> {
        let Ok(new) = view.decode() else { return Vec::new() };
        let old = std::mem::replace(&mut self.view, new);
        let sounds = if std::mem::take(&mut self.is_poster) { Vec::new() } else { S::sounds(&old, &self.view) };
        if !sounds.is_empty() {
            self.last_event = (old, now);
        }
        sounds
    }

    fn picture(&self, now: Millis, beats_best: bool) -> Pixmap {
        let ((before, at), mut picture) = (&self.last_event, self.backdrop.clone());
        let (seconds, age) = (motion::seconds(now), ((now - at) / 1000.0).min(99.0) as f32);
        S::draw(&mut picture, &self.view, &Moment { seconds, before, age, beats_best });
        picture
    }

    fn remark(&self, over: bool) -> Option<&'static str> {
        S::remark(&self.view, over).filter(|_| !self.is_poster).map(text::get)
    }

    fn keys(&self) -> Keys {
        S::KEYS
    }
}

/// One part of a game's instructions: `blurb`, `how`, `scoring`, `keys` or `touch`.
pub fn instruction(board: Board, part: &str) -> &'static str {
    text::get(&format!("{}.{part}", board.game()))
}

/// The medal that `score` earns on `board`, in a game that has medals.
pub fn medal(board: Board, score: u32) -> Option<Element> {
    let (art, name) = snake::medal(score).filter(|_| board.game() == "snake")?;
    Some(picture([art], text::get(name)).class("medal"))
}

/// A leaderboard's rows, without those that scored nothing. `row` gives the element that each goes in.
pub fn rows(entries: &[Entry], row: impl Fn(&Entry) -> Element) -> Element {
    let line = |entry: &Entry| {
        let (rank, score) = (el("i", "").child(entry.rank.to_string()), el("b", "").child(entry.score.to_string()));
        row(entry).class("entry").child(rank).child(fitted(name(&entry.name))).child(score)
    };
    let lines: Vec<Element> = entries.iter().filter(|entry| entry.score > 0).map(line).collect();
    let none = lines.is_empty().then(|| el("p", "").child(text::get("board.empty")));
    div("entries").children(lines).children(none)
}

#[cfg(test)]
mod tests {
    use blob_games::{Dice, Ticks};
    use blob_protocol::Move;

    use super::*;
    use crate::preferences::LANGUAGES;

    #[test]
    fn a_board_lists_no_row_of_0() {
        text::speak_from_source("en", &["games"], "");
        let entry = |score| Entry { rank: 1, name: "Ada".into(), score, run: String::new(), at: String::new() };
        assert_eq!(rows(&[entry(7), entry(0)], |_| div("")).text(), "1Ada7");
        assert_eq!(rows(&[entry(0)], |_| div("")).text(), text::get("board.empty"));
    }

    #[test]
    fn only_snake_has_medals() {
        text::speak_from_source("en", &["games"], "");
        let [snake, fire] = ["snake", "fire"].map(|id| id.parse().unwrap());
        let medals = [14, 15, 35, 45].map(|score| medal(snake, score));
        assert!(medals[0].is_none() && medals.windows(2).all(|pair| pair[0] != pair[1]) && medal(fire, 45).is_none());
    }

    #[test]
    fn wallnumber_is_labelled_in_each_language() {
        let mut pictures = Vec::from(LANGUAGES.map(|(language, _)| {
            text::speak_from_source(language, &["games"], "");
            screen("wallnumber".parse().unwrap()).picture(0.0, false)
        }));
        pictures.dedup();
        assert_eq!(pictures.len(), LANGUAGES.len());
    }

    #[test]
    fn every_game_has_instructions_a_changing_picture_and_sounds() {
        text::speak_from_source("en", &["games"], "");
        for board in Board::all() {
            assert!(
                ["blurb", "how", "scoring", "keys", "touch"].iter().all(|part| !instruction(board, part).is_empty())
            );
            let (mut screen, mut play, mut dice) = (screen(board), Play::new(board, Seed(1)), Dice::new(1));
            let (mut pictures, mut notes) = (vec![screen.picture(0.0, false)], 0);
            for tick in (0..6000).step_by(15) {
                notes += screen.update(tick.into(), &play.view()).len();
                let _ = screen.remark(play.is_over());
                pictures.extend((tick < 300).then(|| screen.picture(0.0, true)));
                play.advance_to(Ticks(tick));
                play.press(Move::ARROWS[dice.below(4) as usize]);
                play.press(Move::DIGITS[dice.below(10) as usize]);
            }
            pictures.dedup();
            assert!(pictures.len() > 2 && notes > 0, "{board}");
        }
    }
}
