//! Leaky Raft, on the TV.

mod falls;
mod scene;

use blob_client_kit::sound::{Note, Voice, hiss, run, tone};
use blob_games::{
    kit::Team,
    missions::raft::{
        BUCKET,
        view::{Cargo, GESTURE, RaftView},
    },
};
use blob_protocol::{
    Point, Seat,
    screen::{Gesture, Phrase},
};

use crate::kit::{
    cue::{Cue, Event},
    shot::{Shot, sprites},
    staging::{Scenery, Staging},
    tune::Tune,
};

// The `at` of each of these two is which cargo, and on which end.
const LANDED: &str = "landed";
const FLUNG: &str = "flung";
/// Its `at` is the team, twice.
const LEAKED: &str = "leaked";
/// A leak gurgles once for so many buckets.
const GULP: u32 = 3 * BUCKET;

const TUNE: Tune = Tune {
    beats_per_minute: 250.0,
    lead: "a4 . c#5 e5 . c#5 f#5 . | e5 . . c#5 a4 . b4 . | d5 . f#5 a5 . f#5 b5 . | a5 . . f#5 e5 . . . |
           f#5 f5 e5 . c#5 . e5 . | d5 c#5 b4 . g#4 . b4 . | a4 . e5 . d#5 e5 g#5 . | a5 . e5 . a4 . . .",
    bass: "a2 . . e3 . . c#3 . | a2 . . e2 . . g#2 . | d3 . . a2 . . f#2 . | e2 . . b2 . . e3 .",
    shaker: ". . x . . x . x",
};

sprites!();

impl Staging for RaftView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Rafts::new(self, shot.daylight)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let mut cues = Vec::new();
        let mut add = |what, kind: usize, end: usize| {
            cues.push(Cue::Mission(Event { what, seat: Seat::new(0), at: Point(kind as i32, end as i32) }));
        };
        let (landed, landed_on) = before.falling;
        for end in 0..2 {
            if self.lands_in > before.lands_in && self.cargo[landed_on].is_some() {
                if let Some(old) = before.cargo[end].filter(|_| end == landed_on || self.cargo[end].is_none()) {
                    add(FLUNG, old as usize, end);
                }
                if end == landed_on {
                    add(LANDED, landed as usize, end);
                }
            }
            if self.hulls[end].water / GULP > before.hulls[end].water / GULP {
                add(LEAKED, end, end);
            }
        }
        cues
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        match (event.what, event.at.0) {
            (LANDED, 0) => vec![tone(Voice::Flute, "d3", "d2", 0.15, 0.3), hiss(0.2, 0.08)],
            (LANDED, 1) => run(Voice::Buzz, "a4 e5 . a4 f5", 0.04),
            (LANDED, _) => vec![tone(Voice::Buzz, "c3", "e2", 0.6, 0.12), hiss(0.4, 0.14)],
            (FLUNG, _) => vec![Note { delay: 0.1, ..tone(Voice::Flute, "c5", "c7", 0.5, 0.07) }],
            (_, 0) => vec![tone(Voice::Flute, "e3", "e4", 0.08, 0.14)],
            _ => vec![tone(Voice::Flute, "a3", "a4", 0.08, 0.14)],
        }
    }

    fn remark(&self) -> Option<Phrase> {
        let is_walrus_near = self.falling.0 == Cargo::Walrus && self.lands_in.0 < scene::FALL;
        self.is_flooding.then_some("raft.flood").or(is_walrus_near.then_some("raft.caption.walrus")).map(Phrase::new)
    }

    fn leading_team(&self) -> Option<Team> {
        self.drier()
    }
}
