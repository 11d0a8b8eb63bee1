//! Hunt in the Darkness, on the TV.

mod giant;
mod scene;

use blob_client_kit::sound::{Note, Voice, hiss, tone};
use blob_games::missions::hunt::{
    FIRST_RADIUS,
    view::{GESTURE, HuntView},
};
use blob_protocol::{
    Seat,
    screen::{Gesture, Phrase},
};

use crate::kit::{
    cue::{Cue, Event},
    shot::{Shot, sprites},
    staging::{Scenery, Staging},
    tune::Tune,
};

// Each is cued for the hunter who shot, with the place of their beam.
const HIT: &str = "hit";
const MISS: &str = "miss";

const TUNE: Tune = Tune {
    beats_per_minute: 180.0,
    lead: "b4 . . . c5 . . . | . . e5 . d#5 . . . | g5 . . . f#5 . . e5 | . . b4 . a#4 . . .",
    bass: "e2 e3 . . e2 e3 . . | e2 e3 . . b2 b2 . . | c3 c3 . . a2 a2 . . | b2 b2 . . b2 f#2 . .",
    shaker: ". . . . . . . x",
};

sprites!();

impl Staging for HuntView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(scene::Hunt::new).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false), (GESTURE, true)]
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let events = |side: usize| {
            let (hunter, rival) = (&self.hunters[side], 1 - side);
            let cue = |what| Cue::Mission(Event { what, seat: hunter.seat, at: hunter.beam });
            [
                (self.hunters[rival].lives < before.hunters[rival].lives).then(|| cue(HIT)),
                (hunter.misses > before.hunters[side].misses).then(|| cue(MISS)),
            ]
        };
        (0..2).flat_map(events).flatten().collect()
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        match event.what {
            HIT => vec![tone(Voice::Reed, "e6", "e3", 0.35, 0.11), hiss(0.35, 0.2)],
            _ => vec![tone(Voice::Flute, "b5", "b3", 0.22, 0.2)],
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        (event.what == HIT).then(|| Phrase::new("hunt.caption.hit").naming(event.seat))
    }

    fn remark(&self) -> Option<Phrase> {
        (self.radius > FIRST_RADIUS).then(|| "hunt.growing".into())
    }

    fn is_tense(&self) -> bool {
        self.hunters.iter().any(|hunter| hunter.lives == 1)
    }

    fn pranksters(&self) -> Vec<Seat> {
        self.hunters.iter().filter_map(|hunter| Some(hunter.firefly?.prank.by)).collect()
    }
}
