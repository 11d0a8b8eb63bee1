//! Finding Supplies, on the TV.

mod cabinet;
mod scene;

use blob_client_kit::sound::{Note, Voice, hiss, run, tone};
use blob_games::missions::locks::{
    LOCKS,
    view::{GUIDING, LocksView, PairView, SOLVING},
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

// Each is cued for the pair's solver, as the roles stand afterwards.
const UNLOCKED: &str = "unlocked";
const JAMMED: &str = "jammed";

const TUNE: Tune = Tune {
    beats_per_minute: 200.0,
    lead: "d5 . . f5 e5 . a4 . | . . d5 . f5 g5 a5 . | a#5 . . g5 a5 . f5 . | e5 . c#5 . a4 . . .",
    bass: "d3 . a2 . d3 . a2 . | d3 . a2 . f3 . a2 . | g2 . d3 . f2 . d3 . | a2 . e3 . a2 . c#3 .",
    shaker: ". . . x",
};

sprites!();

impl Staging for LocksView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Locks::new(self, shot.daylight)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(SOLVING, false), (GUIDING, false)]
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let events = |(pair, before): (&PairView, &PairView)| {
            [
                (pair.opened > before.opened).then(|| Cue::of(UNLOCKED, pair.solver)),
                (pair.lives < before.lives || pair.misses > before.misses).then(|| Cue::of(JAMMED, pair.solver)),
            ]
        };
        self.pairs.iter().zip(&before.pairs).flat_map(events).flatten().collect()
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        match event.what {
            UNLOCKED => [run(Voice::Reed, "d5 f#5 a5 d6", 0.07), vec![hiss(0.04, 0.2)]].concat(),
            _ => vec![tone(Voice::Reed, "c3", "f#2", 0.35, 0.13), hiss(0.08, 0.15)],
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        let pair = self.pairs.iter().find(|pair| pair.solver == event.seat)?;
        Some(Phrase::new(format!("locks.caption.{}", event.what)).naming(pair.solver).naming(pair.guider))
    }

    fn is_tense(&self) -> bool {
        !self.endless && self.pairs.iter().any(|pair| pair.opened + 1 == LOCKS || pair.lives == 1)
    }

    fn pranksters(&self) -> Vec<Seat> {
        self.pairs.iter().filter_map(|pair| Some(pair.gust?.by)).collect()
    }
}
