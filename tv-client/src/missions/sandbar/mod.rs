//! Sandbar Shove, on the TV.

mod scene;

use blob_client_kit::sound::{Note, Voice, hiss, tone};
use blob_games::missions::sandbar::{
    ROUNDS,
    view::{GESTURE, Phase, SandbarView, Shover},
};
use blob_protocol::screen::{Gesture, Phrase};

use crate::kit::{
    cue::{Cue, Event},
    shot::{Shot, sprites},
    staging::{Scenery, Staging},
    tune::{Tune, own_note},
};

const AIMED: &str = "aimed";
const LAUNCH: &str = "launch";
const BUMP: &str = "bump";
const SPLASH: &str = "splash";
const SCORED: &str = "scored";

const TUNE: Tune = Tune {
    beats_per_minute: 240.0,
    lead: "g4 . c5 c5 . e5 g5 . | f5 . d5 b4 . g4 . . | a4 . d5 d5 . f5 a5 . | g5 f5 e5 d5 c5 . . . |
           e5 . . g5 c6 . g5 . | a5 . . f5 d5 . . . | g5 . e5 . f5 d5 b4 . | c5 . g4 . c5 . . .",
    bass: "c3 . . g2 c3 . g2 . | g2 . . d3 g2 . b2 . | d3 . . a2 d3 . f3 . | g2 . . b2 c3 . c2 .",
    shaker: ". . . x . . x .",
};

sprites!();

impl Staging for SandbarView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Sandbar::new(self, shot.daylight)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let has_begun = |phase| self.phase == phase && before.phase != phase;
        let events = |(shover, old): (&Shover, &Shover)| {
            let happened = [
                (AIMED, shover.has_aimed && !old.has_aimed),
                (BUMP, shover.bumps > old.bumps),
                (SPLASH, shover.is_swimming && !old.is_swimming),
                (SCORED, has_begun(Phase::Scored) && shover.gained > 0),
            ];
            happened.map(|(what, has)| has.then_some(Cue::Mission(Event { what, seat: shover.seat, at: shover.at })))
        };
        let launch = self.shovers.first().filter(|_| has_begun(Phase::Sliding)).map(|any| Cue::of(LAUNCH, any.seat));
        self.shovers.iter().zip(&before.shovers).flat_map(events).flatten().chain(launch).collect()
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        match event.what {
            AIMED => vec![tone(Voice::Flute, own_note(event.seat), own_note(event.seat), 0.1, 0.12)],
            LAUNCH => vec![tone(Voice::Flute, "g3", "g5", 0.35, 0.25), hiss(0.3, 0.08)],
            BUMP => vec![tone(Voice::Flute, "d4", "g3", 0.09, 0.12)],
            SPLASH => vec![tone(Voice::Flute, "e5", "c3", 0.3, 0.12), hiss(0.5, 0.12)],
            _ => vec![tone(Voice::Reed, own_note(event.seat), own_note(event.seat), 0.25, 0.02)],
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        (event.what == SPLASH).then(|| Phrase::new("sandbar.caption.splash").naming(event.seat))
    }

    fn remark(&self) -> Option<Phrase> {
        (self.phase == Phase::Aiming).then(|| Phrase::new("sandbar.aiming").with(self.round).with(ROUNDS))
    }

    fn is_tense(&self) -> bool {
        self.round == ROUNDS
    }

    fn has_turns(&self) -> bool {
        true
    }
}
