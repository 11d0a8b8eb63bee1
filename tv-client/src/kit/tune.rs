//! Music, written as notes in bars of eight beats, or of six for a waltz.

use blob_client_kit::sound::{Note, Voice, hiss, tone, words};
use blob_protocol::Seat;

#[derive(Debug, PartialEq)]
pub struct Tune {
    pub beats_per_minute: f32,
    pub lead: &'static str,
    pub bass: &'static str,
    /// A shaker on every beat with an `x`.
    pub shaker: &'static str,
}

/// For anything that is a race, contests included.
pub const CHASE: Tune = Tune {
    beats_per_minute: 330.0,
    lead: "d5 d5 . b4 d5 . g5 . | e5 e5 . c5 e5 . a5 . | f#5 . d5 f#5 a5 . f#5 d5 | g5 . b5 . g5 . . . |
           b5 a5 g5 . d5 . g5 . | c6 b5 a5 . e5 . a5 . | a5 . f#5 . d5 e5 f#5 a5 | g5 . d5 . g5 . . .",
    bass: "g2 . d3 . g2 . d3 . | c3 . g3 . a2 . e3 . | d3 . a2 . d3 . f#3 . | g2 . d3 . g3 d3 b2 .",
    shaker: ". x . x",
};

/// Each seat has a note of one chord, so six runners make music.
pub fn own_note(seat: Seat) -> &'static str {
    ["g4", "b4", "d5", "g5", "b5", "d6"][seat.index() % 6]
}

impl Tune {
    pub fn beat_seconds(&self, tense: bool) -> f32 {
        60.0 / self.beats_per_minute * if tense { 0.8 } else { 1.0 }
    }

    pub fn notes(&self, beat: usize, seconds: f32) -> Vec<Note> {
        let word = |line| words(line).nth(beat % words(line).count()).filter(|&word| word != ".");
        let lead = word(self.lead).map(|word| tone(Voice::Reed, word, word, 1.6 * seconds, 0.035));
        let bass = word(self.bass).map(|word| tone(Voice::Flute, word, word, 1.8 * seconds, 0.16));
        [lead, bass, word(self.shaker).map(|_| hiss(0.05, 0.025))].into_iter().flatten().collect()
    }
}
