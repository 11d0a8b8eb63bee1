//! Reaching the Boat, on the TV.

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
const ABOARD: &str = "aboard";

sprites!();

impl Staging for RaceView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Race::new(self)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let events = |&seat| {
            [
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
            STUMBLE => vec![tone(Voice::Flute, "e4", "e2", 0.18, 0.2)],
            _ => [run(Voice::Reed, "g5 b5 d6", 0.06), vec![hiss(0.4, 0.1)]].concat(),
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        (event.what == ABOARD).then(|| Phrase::new("race.caption.aboard").naming(event.seat))
    }

    fn is_tense(&self) -> bool {
        self.steps.0.iter().filter(|&steps| steps * 6 >= self.distance * 5).count() >= self.berths.into()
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
