//! Bad Berries, on the TV.

mod clearing;
mod scene;

use blob_client_kit::sound::{Note, Voice, run, tone};
use blob_games::missions::berries::{
    ROUNDS,
    view::{BerriesView, Forager, GESTURE, Phase},
};
use blob_protocol::screen::{Gesture, Phrase};

use crate::kit::{
    cue::{Cue, Event},
    shot::{Shot, sprites},
    staging::{Scenery, Staging},
    tune::{Tune, own_note},
};

const SPOKE: &str = "spoke";
const ATE: &str = "ate";
const POISONED: &str = "poisoned";
const LIAR: &str = "liar";
/// Seconds from the reveal until the blobs have reached their bushes and bitten.
const WALK: f32 = 0.8;

const TUNE: Tune = Tune {
    beats_per_minute: 190.0,
    lead: "e4 . g4 . a#4 b4 . . | . . g4 a4 g4 e4 . . | e5 . d5 . a#4 a4 . g4 | f#4 . a4 . b4 . . . |
           . . b4 . d5 e5 . . | g5 . f#5 f5 e5 . . . | a4 a#4 b4 . g4 . f#4 . | e4 . . . e5 . . .",
    bass: "e2 . g2 . a2 . a#2 . | b2 . a2 . g2 . e2 . | c3 . b2 . a2 . g2 . | b2 . d#3 . f#2 . b2 .",
    shaker: ". x . . . x . x",
};

sprites!();

impl Staging for BerriesView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Berries::new(self, shot.daylight)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let is_revealed = self.phase == Phase::Eating && before.phase != Phase::Eating;
        let events = |(forager, old): (&Forager, &Forager)| {
            let meal = forager.pick.filter(|_| is_revealed).and_then(|bush| self.bushes[usize::from(bush)]);
            let happened = [
                (SPOKE, forager.claim.is_some() && forager.claim != old.claim || forager.has_picked && !old.has_picked),
                (ATE, meal == Some(true)),
                (POISONED, meal == Some(false)),
                (LIAR, forager.lies > old.lies),
            ];
            happened.map(|(what, has)| has.then(|| Cue::of(what, forager.seat)))
        };
        self.foragers.iter().zip(&before.foragers).flat_map(events).flatten().collect()
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        let own = own_note(event.seat);
        match event.what {
            SPOKE => run(Voice::Flute, &format!("d4 {own}"), 0.05),
            ATE => vec![Note { delay: WALK, ..tone(Voice::Reed, "g4", own, 0.2, 0.03) }],
            POISONED => vec![Note { delay: WALK + 0.3, ..tone(Voice::Buzz, "d4", "d2", 0.9, 0.03) }],
            _ => Vec::new(),
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        matches!(event.what, POISONED | LIAR)
            .then(|| Phrase::new(format!("berries.caption.{}", event.what)).naming(event.seat))
    }

    fn remark(&self) -> Option<Phrase> {
        match self.phase {
            Phase::Telling => Some(Phrase::new("berries.telling").with(self.round).with(ROUNDS)),
            Phase::Picking => Some("berries.picking".into()),
            Phase::Eating => None,
        }
    }

    fn is_tense(&self) -> bool {
        self.round == ROUNDS && self.phase == Phase::Picking
    }

    fn has_turns(&self) -> bool {
        true
    }
}
