//! Hot Urchin, on the TV.

mod grotto;
mod scene;

use blob_client_kit::sound::{Note, Voice, hiss, run, tone};
use blob_games::missions::urchin::view::{Diver, GESTURE, Spiny, UrchinView};
use blob_protocol::screen::{Gesture, Phrase};

use crate::kit::{
    cue::{Cue, Event},
    shot::{Shot, sprites},
    staging::{Scenery, Staging},
    tune::{Tune, own_note},
};

const THROW: &str = "throw";
const DODGE: &str = "dodge";
const BURST: &str = "burst";

const TUNE: Tune = Tune {
    beats_per_minute: 300.0,
    lead: "a4 . c5 a4 d#5 e5 . . | a4 . c5 a4 g#4 . e4 . | f4 . a4 f4 b4 c5 . . | e5 d#5 e5 . b4 . g#4 . |
           a5 . g#5 . g5 . f#5 . | f5 e5 . c5 . a4 . . | b4 c5 d5 . e5 . g#4 . | a4 . a5 . a4 . . .",
    bass: "a2 . e3 . a2 . e3 . | a2 . e3 . e2 . b2 . | d3 . a2 . f2 . c3 . | e2 . b2 . e3 . e2 .",
    shaker: "x . . x . . x .",
};

sprites!();

impl Staging for UrchinView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        let grotto = scenery.get_or_build(|| grotto::Grotto::new(shot.daylight, self.divers.len()));
        scene::draw(grotto, self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let events = |(diver, old): (&Diver, &Diver)| {
            [
                (diver.bursts > old.bursts).then(|| Cue::of(BURST, diver.seat)),
                (diver.dodges > old.dodges).then(|| Cue::of(DODGE, diver.seat)),
            ]
        };
        let is_new =
            |urchin: &&Spiny| urchin.from.is_some() && before.urchins.iter().all(|old| old.holder != urchin.holder);
        let throws = self.urchins.iter().filter(is_new).map(|urchin| Cue::of(THROW, urchin.holder));
        self.divers.iter().zip(&before.divers).flat_map(events).flatten().chain(throws).collect()
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        match event.what {
            THROW => vec![tone(Voice::Flute, "c4", own_note(event.seat), 0.3, 0.2)],
            DODGE => run(Voice::Flute, "g3 g5 d4", 0.05),
            _ => vec![tone(Voice::Buzz, "a5", "a2", 0.3, 0.13), hiss(0.5, 0.25)],
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        (event.what != THROW).then(|| Phrase::new(format!("urchin.caption.{}", event.what)).naming(event.seat))
    }
}
