//! Masquerade, on the TV.

mod scene;
mod terrace;

use blob_client_kit::sound::{Note, Voice, hiss, run, tone};
use blob_games::missions::masks::{
    PRIZE,
    view::{GESTURE, MasksView, Phase},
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

// These three are nobody's, and have the number of a shrine or a dancer as their `at`.
const BELL: &str = "bell";
const PUFF: &str = "puff";
const GONG: &str = "gong";
const CAUGHT: &str = "caught";
const BLUNDER: &str = "blunder";
/// The prices are on show until the bells have rung so often, for each shrine.
const RINGS_TO_LEARN: u32 = 2;

/// A waltz, so its bars have six beats.
const TUNE: Tune = Tune {
    beats_per_minute: 300.0,
    lead: "a4 . d5 . f5 . | e5 . . d5 c#5 . | d5 . a4 . f4 . | g#4 . a4 . . . | a#4 . d5 . g5 . | f5 . . e5 d5 . |
           e5 f5 e5 . c#5 . | d5 . . . . . | a5 . . g#5 a5 . | a#5 . g5 . e5 . | a5 . f5 . d5 . | c#5 d5 e5 . a4 . |
           g5 . . f5 e5 . | f5 . d5 . a4 . | a#4 . a4 . c#5 . | d5 . . . . .",
    bass: "d2 . a2 . a2 . | a2 . e3 . e3 . | d2 . a2 . a2 . | a2 . c#3 . e3 . |
           g2 . d3 . d3 . | d2 . a2 . f3 . | a2 . e3 . g3 . | d2 . a2 . d3 .",
    shaker: ". . x . x .",
};

sprites!();

fn nobodys(what: &'static str, number: usize) -> Cue {
    Cue::Mission(Event { what, seat: Seat::new(0), at: Point(number as i32, 0) })
}

impl Staging for MasksView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Masks::new(self, shot)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }

    fn tune(&self) -> &'static Tune {
        &TUNE
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let mut cues = Vec::new();
        if self.phase == Phase::Unveiled {
            cues.extend((before.phase != Phase::Unveiled).then(|| nobodys(GONG, 0)));
            return cues;
        }
        for (shrine, (rung, old)) in self.bells.iter().zip(&before.bells).enumerate() {
            cues.extend((rung > old).then(|| nobodys(BELL, shrine)));
        }
        for (bares, others) in [(&self.bare, &before.bare), (&before.bare, &self.bare)] {
            for bare in bares.iter().filter(|bare| !others.contains(bare)) {
                let (what, is_new) = (if bare.has_blundered { BLUNDER } else { CAUGHT }, self.bare.contains(bare));
                cues.push(nobodys(PUFF, bare.dancer.into()));
                cues.extend(bare.seat.filter(|_| is_new).map(|seat| Cue::of(what, seat)));
            }
        }
        cues
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        match event.what {
            BELL => {
                let note = ["d6", "f6", "a6", "e6", "a5"][event.at.0 as usize];
                vec![tone(Voice::Flute, note, note, 0.5, 0.12)]
            }
            CAUGHT => run(Voice::Reed, "d5 g#5 d6", 0.07),
            BLUNDER => run(Voice::Buzz, "f3 e3 d#3 d3", 0.12),
            GONG => vec![tone(Voice::Buzz, "d3", "c#3", 1.6, 0.12), hiss(1.2, 0.12)],
            _ => vec![hiss(0.12, 0.08)],
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        let is_news = matches!(event.what, CAUGHT | BLUNDER) && self.phase == Phase::Dancing;
        is_news.then(|| Phrase::new(format!("masks.caption.{}", event.what)).naming(event.seat))
    }

    fn remark(&self) -> Option<Phrase> {
        let is_early = self.bells.iter().sum::<u32>() < RINGS_TO_LEARN * self.bells.len() as u32;
        match self.phase {
            Phase::LiningUp => Some("masks.lining".into()),
            Phase::Dancing => is_early.then(|| Phrase::new("masks.prices").with(PRIZE)),
            Phase::Unveiled => Some("masks.unveiled".into()),
        }
    }
}
