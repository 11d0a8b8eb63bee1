//! Crab Census, on the TV.

mod scene;
mod town;

use blob_client_kit::sound::{Note, Voice, run, tone};
use blob_games::missions::crabs::{
    POINTS, ROUNDS,
    view::{CrabsView, GESTURE, Phase},
};
use blob_protocol::screen::{Gesture, Phrase};

use crate::kit::{
    cue::{Cue, Event},
    shot::{Shot, sprites},
    staging::{Scenery, Staging},
    tune::{Tune, own_note},
};

const WHISTLE: &str = "whistle";
const SENT: &str = "sent";
const TOTTING: &str = "totting";
const MARKED: &str = "marked";

/// The moments of a check, in ticks: the true counts have been reached, and the points are given.
const TOTTED: u32 = 30;
const SCORED: u32 = 66;

const TUNE: Tune = Tune {
    beats_per_minute: 280.0,
    lead: "f5 . c5 . a4 a#4 c5 . | d5 d5 c5 . a4 . f4 . | g4 a4 a#4 . e5 . d5 . | c5 b4 c5 . a4 . . . |
           f5 . c5 . f5 g5 a5 . | a#5 a5 g5 . d5 . f5 . | e5 . c5 c5 d5 . e5 . | f5 . f5 f5 f4 . . .",
    bass: "f2 . c3 . f2 . c3 . | a#2 . f3 . f2 . c3 . | c3 . g2 . c3 . e3 . | f3 . c3 . f2 g2 a2 c3",
    shaker: "x . x x x . x .",
};

sprites!();

/// The ticks since the King Crab began to rise, at the very end.
fn since_king(view: &CrabsView) -> Option<u32> {
    view.clock.0.checked_sub(SCORED).filter(|_| view.round == ROUNDS && view.phase == Phase::Checking)
}

impl Staging for CrabsView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Census::new(shot.daylight)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let mut cues = Vec::new();
        for (counter, old) in self.counters.iter().zip(&before.counters) {
            cues.extend((counter.has_answered && !old.has_answered).then(|| Cue::of(SENT, counter.seat)));
        }
        let moments = [(Phase::Marching, 1, WHISTLE), (Phase::Checking, 1, TOTTING), (Phase::Checking, TOTTED, MARKED)];
        for (phase, moment, what) in moments {
            if self.phase == phase && self.clock.0 >= moment && (before.phase != phase || before.clock.0 < moment) {
                cues.extend(self.counters.first().map(|any| Cue::of(what, any.seat)));
            }
        }
        cues
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        match event.what {
            WHISTLE => run(Voice::Flute, "a6 . a6 c7 a6 c7", 0.06),
            SENT => vec![tone(Voice::Flute, "f4", own_note(event.seat), 0.1, 0.14)],
            TOTTING => run(Voice::Flute, "f4 g4 a4 a#4 c5 d5 e5", 0.13),
            _ if self.round == ROUNDS => run(Voice::Reed, "f5 a5 c6 . . . . . . . . . c4 c4 f4 . a4 c5 . f5", 0.1),
            _ => run(Voice::Reed, "f5 a5 c6", 0.08),
        }
    }

    fn remark(&self) -> Option<Phrase> {
        Some(match self.phase {
            Phase::Marching => format!("crabs.marching.{}", self.round).into(),
            Phase::Answering => "crabs.answering".into(),
            Phase::Checking if since_king(self).is_some() => "crabs.king".into(),
            Phase::Checking => Phrase { numbers: POINTS.into(), .."crabs.checking".into() },
        })
    }

    fn is_tense(&self) -> bool {
        self.round == ROUNDS && self.phase == Phase::Marching
    }

    fn has_turns(&self) -> bool {
        true
    }
}
