//! Notes, written by name: `c5`, `f#3`, or `.` for a rest. Bar lines are for the eye.

/// What a note sounds like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    /// A soft triangle wave.
    Flute,
    /// A square wave.
    Reed,
    /// A bright sawtooth.
    Buzz,
    /// Noise, without a pitch.
    Hiss,
}

/// One sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// What it sounds like.
    pub voice: Voice,
    /// The pitch at the start and at the end.
    pub hertz: (f32, f32),
    /// Seconds until it starts.
    pub delay: f32,
    /// How long it lasts.
    pub seconds: f32,
    /// From 0 to 1.
    pub volume: f32,
}

/// Notes one after another, `gap` seconds apart.
pub fn run(voice: Voice, line: &str, gap: f32) -> Vec<Note> {
    let volume = if voice == Voice::Flute { 0.2 } else { 0.08 };
    let notes = words(line).enumerate().filter(|&(_, word)| word != ".");
    notes
        .map(|(index, word)| Note { delay: gap * index as f32, ..tone(voice, word, word, 3.0 * gap, volume) })
        .collect()
}

/// One note that slides from one pitch to another.
pub fn tone(voice: Voice, from: &str, to: &str, seconds: f32, volume: f32) -> Note {
    Note { voice, hertz: (hertz(from), hertz(to)), delay: 0.0, seconds, volume }
}

/// A burst of noise.
pub fn hiss(seconds: f32, volume: f32) -> Note {
    Note { voice: Voice::Hiss, hertz: (0.0, 0.0), delay: 0.0, seconds, volume }
}

/// A line's notes and rests.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split_whitespace().filter(|&word| word != "|")
}

fn hertz(note: &str) -> f32 {
    const NAMES: [&str; 12] = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"];
    let (name, octave) = note.split_at(note.len() - 1);
    let semitone = NAMES.iter().position(|&own| own == name).expect("a note's name") as i32;
    let from_a4 = semitone - 9 + 12 * (octave.parse::<i32>().expect("a note's octave") - 4);
    440.0 * (from_a4 as f32 / 12.0).exp2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_in_concert_pitch() {
        assert_eq!(["a4", "a5", "c4", "f#2"].map(|note| hertz(note).round()), [440.0, 880.0, 262.0, 92.0]);
    }
}
