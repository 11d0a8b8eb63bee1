//! Wrong Map, on the TV.

mod scene;
mod strait;

use blob_client_kit::sound::{Note, Voice, hiss, run, tone};
use blob_games::missions::fog::view::{Find, FogView, GUIDING, STEERING};
use blob_protocol::screen::{Gesture, Phrase};

use crate::kit::{
    cue::{Cue, Event},
    shot::{Shot, sprites},
    staging::{Scenery, Staging},
    tune::{Tune, own_note},
};

// Each of these is about whoever is at the helm.
const CALL: &str = "call";
const CHEST: &str = "chest";
const REEF: &str = "reef";
const SWAP: &str = "swap";

const TUNE: Tune = Tune {
    beats_per_minute: 200.0,
    lead: "b4 . . f#5 . . e5 d5 | c#5 . . a4 . . . . | b4 . d5 . g5 . f#5 e5 | f#5 . . . . . . . |
           a5 . . g5 . . f#5 d5 | e5 . . g5 . . b4 . | c#5 . e5 . d5 . a#4 . | b4 . . . . . f#4 .",
    bass: "b2 . f#3 . b2 . f#3 . | a2 . e3 . a2 . e3 . | g2 . d3 . g2 . d3 . | f#2 . c#3 . f#2 . a#2 .",
    shaker: ". . . x . . . .",
};

sprites!();

impl Staging for FogView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Fog::new(self, shot.daylight)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GUIDING, false), (STEERING, false)]
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let mut cues = Vec::new();
        for (boat, old) in self.boats.iter().zip(&before.boats) {
            let what = match boat.astern.filter(|_| self.row > before.row) {
                Some((_, Find::Chest)) => CHEST,
                Some((_, Find::Reef)) => REEF,
                _ if self.leg > before.leg && cues.is_empty() => SWAP,
                _ if boat.called.is_some() && boat.called != old.called => CALL,
                _ => continue,
            };
            cues.push(Cue::of(what, boat.crew[0]));
        }
        cues
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        // All boats reach a row together, so each is quieter in a fleet.
        let (own, share) = (own_note(event.seat), 1.0 / self.boats.len() as f32);
        match event.what {
            CALL => vec![tone(Voice::Flute, "d4", own, 0.06, 0.08)],
            CHEST => {
                run(Voice::Flute, "b5 f#6", 0.07).into_iter().map(|it| Note { volume: 0.25 * share, ..it }).collect()
            }
            REEF => vec![tone(Voice::Buzz, "e3", "b1", 0.3, 0.06), hiss(0.25, 0.2 * share)],
            _ => vec![tone(Voice::Buzz, "b2", "b2", 0.9, 0.07), tone(Voice::Flute, "f#2", "f#2", 0.9, 0.3)],
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        match event.what {
            REEF => Some(Phrase::new("fog.caption.reef").naming(event.seat)),
            SWAP => Some(if self.is_upside_down { "fog.caption.flip" } else { "fog.caption.swap" }.into()),
            _ => None,
        }
    }
}
