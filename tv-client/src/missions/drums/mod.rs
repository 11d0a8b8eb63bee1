//! Moon Drums, on the TV.

mod scene;
mod temple;

use blob_client_kit::sound::{Note, Voice, hiss, run, tone};
use blob_games::missions::drums::{
    LENGTHS,
    view::{DrumsView, GESTURE, Phase},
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

/// A beat of the pattern that was played well. It sounds the same on every drum.
const TAP: &str = "tap";
const SLIP: &str = "slip";
const QUICK: &str = "quick";
/// A hit that all may hear, by a player or as the pattern is played back. The first number of its place is the drum.
const BOOM: &str = "boom";
const PLAYBACK: &str = "playback";

/// From one beat to the next as the pattern is played back.
const BEAT_TICKS: u32 = 8;

/// It is sparse, and in the drums' own scale, so that whatever is played fits it.
const TUNE: Tune = Tune {
    beats_per_minute: 225.0,
    lead: "a5 . . . e5 . . g5 | . . . . . . . . | d5 . . e5 . . c5 . | a4 . . . . . . . |
           c6 . . . a5 . . g5 | . . e5 . . . . . | d5 . . c5 . . g4 . | a4 . . . . . . .",
    bass: "a2 . . a2 . . e2 . | a2 . . . g2 . . . | d2 . . d2 . . g2 . | a2 . . . e2 . . .",
    shaker: ". . x . . x . x",
};

sprites!();

/// Which beat is being played back, and its drum.
fn playback(view: &DrumsView) -> Option<(usize, u8)> {
    let beat = (view.clock.0 / BEAT_TICKS) as usize;
    let beat = if view.phase == Phase::Encore { beat % view.pattern.len().max(1) } else { beat };
    Some((beat, (*view.pattern.get(beat)?)?))
}

impl Staging for DrumsView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scene::draw(scenery.get_or_build(temple::Temple::new), self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let (mut cues, on) =
            (Vec::new(), |what, seat, drum: u8| Cue::Mission(Event { what, seat, at: Point(drum.into(), 0) }));
        for (drummer, old) in self.drummers.iter().zip(&before.drummers) {
            cues.extend((drummer.hits > old.hits).then(|| match drummer.drum {
                _ if drummer.slips > old.slips => Cue::of(SLIP, drummer.seat),
                Some(drum) => on(BOOM, drummer.seat, drum),
                None => Cue::of(TAP, drummer.seat),
            }));
            cues.extend((drummer.is_quick && !old.is_quick).then(|| Cue::of(QUICK, drummer.seat)));
        }
        let beat = playback(self).filter(|&beat| Some(beat) != playback(before));
        cues.extend(beat.zip(self.drummers.first()).map(|((_, drum), any)| on(PLAYBACK, any.seat, drum)));
        cues
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        let (from, to) = [("a5", "e5"), ("e5", "c5"), ("c5", "g4"), ("e4", "a3")][event.at.0 as usize % 4];
        match event.what {
            TAP => vec![tone(Voice::Flute, "d4", "a2", 0.1, 0.12)],
            SLIP => vec![tone(Voice::Buzz, "d#3", "a#2", 0.18, 0.05)],
            QUICK => run(Voice::Flute, "e6 g6 a6", 0.06),
            BOOM => vec![tone(Voice::Flute, from, to, 0.14, 0.12)],
            _ => vec![tone(Voice::Flute, from, to, 0.25, 0.3), hiss(0.04, 0.1)],
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        (event.what == QUICK && self.phase == Phase::Repeating)
            .then(|| Phrase::new("drums.caption.quick").naming(event.seat))
    }

    fn remark(&self) -> Option<Phrase> {
        Some(match (self.phase, &self.new_beats[..]) {
            (Phase::Hush, _) => Phrase::new("drums.hush").with(self.pattern.len() as u32),
            (Phase::Repeating, _) => Phrase::new("drums.repeating").with(self.pattern.len() as u32),
            (_, [one, two]) if one.by != two.by => Phrase::new("drums.adding.two").naming(one.by).naming(two.by),
            (_, [one, ..]) => Phrase::new("drums.adding").naming(one.by),
            _ => "drums.encore".into(),
        })
    }

    fn is_tense(&self) -> bool {
        usize::from(self.round) == LENGTHS.len() && self.phase == Phase::Repeating
    }

    fn has_turns(&self) -> bool {
        true
    }
}
