//! Coconut Rain, on the TV.

mod grove;
mod scene;

use blob_client_kit::sound::{Note, Voice, hiss, run, tone};
use blob_games::missions::coconuts::{
    TALLEST,
    view::{CarrierView, CoconutsView, GESTURE},
    worth,
};
use blob_protocol::{
    Point,
    screen::{Gesture, Phrase},
};

use crate::kit::{
    cue::{Cue, Event},
    shot::{Shot, sprites},
    staging::{Scenery, Staging},
    tune::Tune,
};

// Where they happen matters less than how much, so each of these three has its count as its `at`.
const CATCH: &str = "catch";
const UNLOAD: &str = "unload";
const SPILL: &str = "spill";
/// A coconut has landed there, on a head or not.
const LANDING: &str = "landing";

const TUNE: Tune = Tune {
    beats_per_minute: 290.0,
    lead: "f5 . . a5 . . c6 . | a#5 . g5 . . e5 c5 . | d5 . . f5 . . a#5 . | a5 . g5 f5 . c5 . . |
           c5 f5 . f5 a5 . f5 . | d5 g5 . g5 a#5 . g5 . | c6 . a#5 . a5 g5 . e5 | f5 . . c5 f5 . . .",
    bass: "f2 . . a2 . . c3 . | c3 . . e3 . . g2 . | a#2 . . d3 . . f3 . | c3 . . c3 . . f2 .",
    shaker: "x . x x . x x .",
};

sprites!();

impl Staging for CoconutsView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Coconuts::new(self, shot.daylight)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let event = |(carrier, old): (&CarrierView, &CarrierView)| {
            let (what, count) = match carrier.score.checked_sub(old.score)? {
                0 if carrier.stack > old.stack => (CATCH, carrier.stack.into()),
                0 if carrier.stack < old.stack => (SPILL, (old.stack - carrier.stack).into()),
                0 => return None,
                points => (UNLOAD, points),
            };
            Some(Cue::Mission(Event { what, seat: carrier.seat, at: Point(count as i32, 0) }))
        };
        let landed =
            before.falling.iter().filter(|(at, left)| left.0 <= 3 && self.falling.iter().all(|(other, _)| other != at));
        let landings = landed
            .filter_map(|&(at, _)| Some(Cue::Mission(Event { what: LANDING, seat: self.carriers.first()?.seat, at })));
        self.carriers.iter().zip(&before.carriers).filter_map(event).chain(landings).collect()
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        match event.what {
            CATCH => {
                let note = ["f4", "a4", "c5", "f5", "a5", "c6"][(event.at.0 - 1).clamp(0, 5) as usize];
                vec![tone(Voice::Flute, note, note, 0.09, 0.14)]
            }
            UNLOAD => run(Voice::Reed, if event.at.0 >= 10 { "f5 a5 c6 f6" } else { "f5 c6" }, 0.05),
            SPILL => vec![tone(Voice::Reed, "c4", "c2", 0.3, 0.1), hiss(0.15, 0.15)],
            _ => vec![tone(Voice::Flute, "c3", "f2", 0.06, 0.08)],
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        let key = match event.what {
            SPILL if event.at.0 >= 3 => "coconuts.caption.spill",
            UNLOAD if event.at.0 == worth(TALLEST) as i32 => "coconuts.caption.tower",
            _ => return None,
        };
        (!self.is_last_run).then(|| Phrase::new(key).naming(event.seat))
    }

    fn remark(&self) -> Option<Phrase> {
        self.is_last_run.then_some("coconuts.last").or(self.is_pouring.then_some("coconuts.pouring")).map(Phrase::new)
    }
}
