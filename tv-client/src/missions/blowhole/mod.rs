//! Blowhole, on the TV.

mod cove;
mod scene;

use blob_client_kit::sound::{Note, Voice, hiss, run, tone};
use blob_games::missions::blowhole::{
    ROUNDS,
    view::{BlowholeView, GESTURE, Phase, Ride},
};
use blob_protocol::{
    Point, Seat,
    screen::{Gesture, Phrase},
};

use crate::kit::{
    cue::{Cue, Event},
    shot::{Shot, sprites},
    staging::{Scenery, Staging},
    tune::{Tune, own_note},
};

const SPOKE: &str = "spoke";
const LET_GO: &str = "let go";
const SHOUT: &str = "shout";
/// Someone who was sneezed away has fallen back.
const RETURN: &str = "return";
// The rest have the spout's mark as their `at`.
const TICK: &str = "tick";
const SNEEZE: &str = "sneeze";
/// The false hint was this player's, or the seal's. Each is also the key of its caption.
const FOOLED: &str = "blowhole.fooled";
const SEAL: &str = "blowhole.seal";

/// A sea shanty.
const TUNE: Tune = Tune {
    beats_per_minute: 280.0,
    lead: "g4 . c5 c5 . c5 d#5 . | g5 . g5 g5 . f5 d#5 . | f5 . f5 d5 . a#4 d5 . | f5 g5 f5 d5 . a#4 . . |
           g4 . c5 c5 . d5 d#5 . | g5 . g#5 g5 . d#5 c6 . | a#5 . g5 f5 . d#5 d5 . | c5 . g4 . c5 . . .",
    bass: "c2 . . g2 . . c3 . | c2 . . g2 . . d#3 . | a#2 . . f2 . . a#2 . | g2 . . d3 . . g2 .",
    shaker: "x . . x . . x x",
};

sprites!();

impl Staging for BlowholeView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Blowhole::new(self, shot.daylight)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let (mut cues, has_begun) = (Vec::new(), |phase| self.phase == phase && before.phase != phase);
        let at_mark = |what, seat| Cue::Mission(Event { what, seat, at: Point(self.mark().into(), 0) });
        for (has_happened, what) in [
            (self.phase == Phase::Riding && self.mark() > before.mark(), TICK),
            (has_begun(Phase::Sneezing), SNEEZE),
            (has_begun(Phase::Landing) && self.has_disproved(self.seal), SEAL),
        ] {
            cues.extend(has_happened.then(|| at_mark(what, Seat::new(0))));
        }
        for (rider, old) in self.riders.iter().zip(&before.riders) {
            for (has_happened, what) in [
                (rider.claim.is_some() && rider.claim != old.claim, SPOKE),
                (matches!(rider.ride, Ride::Off(_)) && rider.ride != old.ride, LET_GO),
                (rider.is_shouting && !old.is_shouting, SHOUT),
                (has_begun(Phase::Telling) && old.ride == Ride::On, RETURN),
            ] {
                cues.extend(has_happened.then(|| Cue::of(what, rider.seat)));
            }
            cues.extend(
                (has_begun(Phase::Landing) && rider.hint.is_some_and(|it| self.has_disproved(it)))
                    .then(|| at_mark(FOOLED, rider.seat)),
            );
        }
        cues
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        let own = own_note(event.seat);
        match event.what {
            SPOKE => vec![tone(Voice::Flute, "c4", own, 0.1, 0.15)],
            LET_GO => run(Voice::Flute, "c5 g5 c6", 0.04),
            SHOUT => vec![tone(Voice::Reed, own, "c4", 0.15, 0.04)],
            RETURN => vec![tone(Voice::Flute, "c6", "c3", scene::FALLING, 0.08)],
            TICK => {
                let hertz = 180.0 + 36.0 * event.at.0 as f32;
                vec![Note { hertz: (hertz, 1.1 * hertz), ..tone(Voice::Reed, "c4", "c4", 0.1, 0.06) }, hiss(0.3, 0.04)]
            }
            SNEEZE => vec![tone(Voice::Buzz, "c6", "c2", 0.6, 0.14), hiss(1.0, 0.3)],
            _ => Vec::new(),
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        let words = match event.what {
            FOOLED => Phrase::new(FOOLED).naming(event.seat),
            SEAL => Phrase::new(SEAL),
            _ => return None,
        };
        Some(words.with(event.at.0.unsigned_abs()))
    }

    fn remark(&self) -> Option<Phrase> {
        Some(match self.phase {
            Phase::Telling if self.round == ROUNDS => "blowhole.double".into(),
            Phase::Telling => Phrase::new("blowhole.telling").with(self.round).with(ROUNDS),
            Phase::Boarding => "blowhole.boarding".into(),
            Phase::Riding => "blowhole.riding".into(),
            Phase::Sneezing | Phase::Landing => "blowhole.sneezing".into(),
        })
    }

    fn is_tense(&self) -> bool {
        self.phase == Phase::Riding
    }

    fn has_turns(&self) -> bool {
        true
    }
}
