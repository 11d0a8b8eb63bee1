//! Gull King, on the TV.

mod causeway;
mod scene;

use blob_client_kit::sound::{Note, Voice, hiss, run, tone};
use blob_games::missions::gull::{
    FALL, SHELL_WORTH,
    view::{GESTURES, GullView, Stance},
};
use blob_protocol::{
    Point,
    screen::{Gesture, Phrase},
};

use crate::kit::{
    cue::{Cue, Event},
    shot::{Shot, sprites},
    staging::{Scenery, Staging},
    tune::{Tune, own_note},
};

// These three have the points that were won or lost as their `at`.
const FOUND: &str = "found";
const SPLATTED: &str = "splatted";
const SQUAWK: &str = "squawk";
const OPENED: &str = "opened";
const DROPPED: &str = "dropped";
const LANDED: &str = "landed";
const WAVE: &str = "wave";

const PLAIN_SHELL: i32 = SHELL_WORTH[0] as i32;

/// A royal march, played too fast.
const TUNE: Tune = Tune {
    beats_per_minute: 320.0,
    lead: "a4 . a4 a4 d5 . . . | c#5 d5 e5 . a4 . . . | b4 . b4 b4 e5 . g5 . | f#5 e5 d5 . a5 . . . |
           b5 . a5 . g5 f#5 g5 . | a5 . f#5 . d5 . b4 . | e5 f#5 g5 . c#5 . e5 . | d5 . d6 . d5 . . .",
    bass: "d3 . a2 . d3 . a2 . | a2 . e2 . a2 . c#3 . | g2 . d3 . e2 . b2 . | a2 . a2 . d3 a2 d2 .",
    shaker: "x . x x x . . .",
};

sprites!();

impl Staging for GullView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Gull::new(self, shot.daylight)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        GESTURES.map(|gesture| (gesture, false)).to_vec()
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let mut cues = Vec::new();
        let mut note = |has_happened: bool, what, seat, gain: i32| {
            cues.extend(has_happened.then_some(Cue::Mission(Event { what, seat, at: Point(gain, 0) })));
        };
        for (own, old) in self.gatherers.iter().zip(&before.gatherers) {
            let (gain, is_now) = (own.score as i32 - old.score as i32, |it| own.stance == it && old.stance != it);
            note(gain > 0, FOUND, own.seat, gain);
            note(is_now(Stance::Flat), SPLATTED, own.seat, gain);
            note(is_now(Stance::Sheltered), OPENED, own.seat, 0);
        }
        let (king, gain) = (self.king.seat, self.king.score as i32 - before.king.score as i32);
        let was_falling = |at| before.splats.iter().any(|&(old, age)| old == at && age < FALL);
        note(gain > 0, SQUAWK, king, gain);
        note(self.splats.iter().any(|&(at, age)| age < FALL && !was_falling(at)), DROPPED, king, 0);
        note(self.splats.iter().any(|&(at, age)| age >= FALL && was_falling(at)), LANDED, king, 0);
        let is_new = |shell| !before.shells.contains(shell) && !before.gold.contains(shell);
        note(self.shells.iter().any(is_new) || self.gold.iter().any(is_new), WAVE, king, 0);
        cues
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        match event.what {
            FOUND if event.at.0 > PLAIN_SHELL => run(Voice::Flute, "d5 f#5 a5 d6", 0.04),
            FOUND => vec![tone(Voice::Flute, "d5", own_note(event.seat), 0.07, 0.1)],
            SPLATTED => vec![tone(Voice::Buzz, "a3", "d2", 0.25, 0.08)],
            SQUAWK => run(Voice::Buzz, "b5 g5 b5 g5", 0.07),
            OPENED => vec![tone(Voice::Flute, "a3", "a4", 0.08, 0.15)],
            DROPPED => vec![tone(Voice::Flute, "d7", "d5", 0.62, 0.07)],
            LANDED => vec![tone(Voice::Flute, "d3", "d2", 0.1, 0.2), hiss(0.1, 0.15)],
            _ => vec![hiss(0.8, 0.06)],
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        (event.what == SPLATTED && !self.is_last_wave).then(|| Phrase::new("gull.caption.splat").naming(event.seat))
    }

    fn remark(&self) -> Option<Phrase> {
        self.is_last_wave.then(|| "gull.wave".into())
    }

    fn is_tense(&self) -> bool {
        self.is_last_wave
    }

    fn story(&self, words: Phrase) -> Phrase {
        words.naming(self.king.seat)
    }
}
