//! Eel Tug, on the TV.

mod creek;
mod drum;
mod scene;

use blob_client_kit::sound::{Note, Voice, hiss, run, tone};
use blob_games::{
    kit::Team,
    missions::tug::{
        BEAT, LAST_HEAVES,
        view::{GESTURE, Jolt, TugView},
    },
};
use blob_protocol::{
    Seat, TICKS_PER_SECOND,
    screen::{Gesture, Phrase},
};

use crate::kit::{
    cue::{Cue, Event},
    shot::{Shot, sprites},
    staging::{Scenery, Staging},
    tune::Tune,
};

const DRUM: &str = "drum";
const SHOUT: &str = "shout";
const SHOCKED: &str = "shocked";
const STRIKE: &str = "strike";

/// The TV's music keeps its own time, which would fight the drum's. So it rests, and each beat plays part of the shanty.
const REST: Tune = Tune { lead: ". . . . . . . .", bass: ". . . . . . . .", shaker: ".", ..SHANTY };
const NOTES_A_BEAT: u32 = 4;
const SHANTY: Tune = Tune {
    beats_per_minute: (60 * NOTES_A_BEAT * TICKS_PER_SECOND) as f32 / BEAT as f32,
    lead: "d5 . . d5 a4 . d5 e5 | f5 . e5 d5 a4 . . . | c5 . . c5 g4 . c5 d5 | e5 . d5 c5 g4 . . . |
           f5 . g5 . a5 . . f5 | g5 . f5 e5 d5 . a#4 . | a4 . c#5 . e5 . g5 e5 | d5 . . . d4 . . .",
    bass: "d3 . . . a2 . . . | d3 . . . f2 . . . | c3 . . . g2 . . . | c3 . . . e2 . . . |
           f2 . . . c3 . . . | g2 . . . a#2 . . . | a2 . . . e2 . . . | d3 . . . d2 . . .",
    shaker: "x . . .",
};

sprites!();

impl Staging for TugView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.get_or_build(|| scene::Tug::new(shot.daylight)).draw(self, shot);
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }

    fn tune(&self) -> &'static Tune {
        &REST
    }

    fn cues_since(&self, before: &Self) -> Vec<Cue> {
        let mut cues = Vec::new();
        let mut cue_if = |happened: bool, what, seat| cues.extend(happened.then_some(Cue::of(what, seat)));
        let beat = self.clock.0 / BEAT;
        cue_if(beat > before.clock.0 / BEAT && beat <= self.last_beat, DRUM, Seat::new(0));
        if let Some(feeler) = self.feeler {
            cue_if(self.threatened.is_some() && before.threatened.is_none(), SHOUT, feeler);
        }
        if let Some(strike) = self.last_strike {
            cue_if(self.last_strike != before.last_strike, STRIKE, strike.by);
        }
        for (puller, old) in self.pullers.iter().zip(&before.pullers) {
            cue_if(puller.shocks > old.shocks, SHOCKED, puller.seat);
        }
        cues
    }

    fn sound(&self, event: Event) -> Vec<Note> {
        match event.what {
            DRUM => {
                let (mut notes, gap) = (vec![tone(Voice::Flute, "a3", "a1", 0.16, 0.4)], SHANTY.beat_seconds(false));
                for step in 0..NOTES_A_BEAT {
                    for note in SHANTY.notes((self.clock.0 / BEAT * NOTES_A_BEAT + step) as usize, gap) {
                        notes.push(Note { delay: gap * step as f32, ..note });
                    }
                }
                notes
            }
            SHOUT => vec![tone(Voice::Buzz, "a4", "a6", 0.25, 0.07)],
            STRIKE if self.last_strike.is_some_and(|it| it.jolt == Jolt::Bluff) => {
                run(Voice::Reed, "g5 e5 a5 g5 . e5", 0.07)
            }
            STRIKE => vec![tone(Voice::Buzz, "b2", "g2", 0.6, 0.12), hiss(0.5, 0.12)],
            _ => Vec::new(),
        }
    }

    fn caption(&self, event: Event) -> Option<Phrase> {
        // The next feeler must be named soon, so a strike is spoken of for two beats at most.
        let strike =
            self.last_strike.filter(|it| event.what == STRIKE && self.clock.0 < (it.beat + 2) * BEAT + BEAT / 2)?;
        let key = ["tug.caption.shock", "tug.caption.bluff", "tug.caption.backfire"][strike.jolt as usize];
        self.threatened.is_none().then(|| Phrase::new(key).naming(strike.by))
    }

    fn remark(&self) -> Option<Phrase> {
        let Some(feeler) = self.feeler else {
            return (self.clock.0 / BEAT + LAST_HEAVES >= self.last_beat).then(|| "tug.heave".into());
        };
        Some(Phrase::new(if self.threatened.is_some() { "tug.shouted" } else { "tug.feeling" }).naming(feeler))
    }

    fn leading_team(&self) -> Option<Team> {
        Team::ahead_by(self.lead)
    }
}
