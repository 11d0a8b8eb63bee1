//! Reaching the Boat, on the TV.

mod beach;
mod scene;

use blob_client_kit::sound::{Note, Voice, hiss, run, tone};
use blob_games::{
    flow::Outcome,
    missions::race::view::{GESTURE, RaceView},
};
use blob_protocol::screen::{Gesture, Phrase};

use crate::kit::{
    cue::{Cue, Event},
    shot::{Shot, sprites},
    staging::{Scenery, Staging},
    tune::own_note,
};

const STEP: &str = "step";
const STUMBLE: &str = "stumble";
const PERFECT: &str = "perfect";
const FALL: &str = "fall";
const ABOARD: &str = "aboard";

sprites!();

impl Staging for RaceView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Race::new(self, shot.daylight)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let courses = self.course.as_ref().zip(before.course.as_ref());
        let events = |&seat| {
            [
                courses.filter(|(new, old)| new.perfect[seat] > old.perfect[seat]).map(|_| Cue::of(PERFECT, seat)),
                courses.filter(|(new, old)| new.knocked[seat] > old.knocked[seat]).map(|_| Cue::of(FALL, seat)),
                (self.steps.get(seat) > before.steps.get(seat)).then(|| Cue::of(STEP, seat)),
                (self.stumbles.get(seat) > before.stumbles.get(seat)).then(|| Cue::of(STUMBLE, seat)),
                (self.aboard.contains(&seat) && !before.aboard.contains(&seat)).then(|| Cue::of(ABOARD, seat)),
            ]
        };
        self.runners.iter().flat_map(events).flatten().collect()
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        match event.what {
            STEP => vec![tone(Voice::Flute, own_note(event.seat), "g3", 0.04, 0.04)],
            PERFECT => vec![tone(Voice::Flute, "g4", own_note(event.seat), 0.2, 0.14)],
            FALL => vec![tone(Voice::Reed, "e3", "e2", 0.25, 0.08), hiss(0.12, 0.14)],
            STUMBLE => vec![tone(Voice::Flute, "e4", "e2", 0.18, 0.2)],
            _ => [run(Voice::Reed, "g5 b5 d6", 0.06), vec![hiss(0.4, 0.1)]].concat(),
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        matches!(event.what, ABOARD | FALL)
            .then(|| Phrase::new(format!("race.caption.{}", event.what)).naming(event.seat))
    }

    fn is_tense(&self) -> bool {
        let deciding = if self.course.is_some() { 1 } else { self.berths.into() };
        self.steps.0.iter().filter(|&steps| steps * 6 >= self.distance * 5).count() >= deciding
    }

    fn story(&self, words: Phrase) -> Phrase {
        words.with(self.berths)
    }

    fn result(&self, words: Phrase, _: &Outcome) -> Phrase {
        words.with(self.berths)
    }

    fn shows_places(&self) -> bool {
        true
    }
}
