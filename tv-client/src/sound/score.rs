//! What is played: a tune for each scene and an effect for each cue.

use blob_games::island::{Field, MissionId, Show, Stage, TvView, locks::LOCKS, race::BERTHS};

use blob_client_kit::{
    games,
    sound::{Note, Voice, hiss, run, tone, words},
};

use blob_protocol::Emote;

use crate::{Room, cue::Cue};

#[derive(Debug, PartialEq)]
pub struct Tune {
    beats_per_minute: f32,
    lead: &'static str,
    bass: &'static str,
    /// A shaker on every beat with an `x`.
    shaker: &'static str,
}

const MORNING: Tune = Tune {
    beats_per_minute: 220.0,
    lead: "e5 . g5 e5 . c5 d5 . | f5 . a5 f5 . c5 . . | d5 . g5 b4 . d5 f5 . | e5 d5 c5 . g4 . . . |
           e5 . g5 c6 . g5 e5 . | a5 . f5 d5 . f5 a5 . | g5 . d5 g5 . b5 a5 b5 | c6 . g5 . c5 . . .",
    bass: "c3 . . e3 . . g3 . | f3 . . a3 . . c3 . | g2 . . b2 . . d3 . | c3 . . g2 . . c3 .",
    shaker: ". . x . . . x x",
};
const RACE: Tune = Tune {
    beats_per_minute: 330.0,
    lead: "d5 d5 . b4 d5 . g5 . | e5 e5 . c5 e5 . a5 . | f#5 . d5 f#5 a5 . f#5 d5 | g5 . b5 . g5 . . . |
           b5 a5 g5 . d5 . g5 . | c6 b5 a5 . e5 . a5 . | a5 . f#5 . d5 e5 f#5 a5 | g5 . d5 . g5 . . .",
    bass: "g2 . d3 . g2 . d3 . | c3 . g3 . a2 . e3 . | d3 . a2 . d3 . f#3 . | g2 . d3 . g3 d3 b2 .",
    shaker: ". x . x",
};
const SUNSET: Tune = Tune {
    beats_per_minute: 200.0,
    lead: "d5 . . f5 e5 . a4 . | . . d5 . f5 g5 a5 . | a#5 . . g5 a5 . f5 . | e5 . c#5 . a4 . . .",
    bass: "d3 . a2 . d3 . a2 . | d3 . a2 . f3 . a2 . | g2 . d3 . f2 . d3 . | a2 . e3 . a2 . c#3 .",
    shaker: ". . . x",
};
const NIGHT: Tune = Tune {
    beats_per_minute: 180.0,
    lead: "b4 . . . c5 . . . | . . e5 . d#5 . . . | g5 . . . f#5 . . e5 | . . b4 . a#4 . . .",
    bass: "e2 e3 . . e2 e3 . . | e2 e3 . . b2 b2 . . | c3 c3 . . a2 a2 . . | b2 b2 . . b2 f#2 . .",
    shaker: ". . . . . . . x",
};
const DAWN: Tune = Tune {
    beats_per_minute: 250.0,
    lead: "f5 . a5 . c6 . a5 c6 | d6 . . a#5 f5 . . . | e5 . g5 . c6 . a#5 g5 | a5 . . c6 f5 . . .",
    bass: "f2 . c3 . f3 . c3 . | a#2 . f3 . a#2 . d3 . | c3 . g3 . c3 . e3 . | f3 . c3 . f2 . . .",
    shaker: "x . x x",
};
const SLOW_MOTION: Tune = Tune {
    beats_per_minute: 130.0,
    lead: "d5 . . g5 a5 . b5 . | a5 . . f#5 d5 . . .",
    bass: "g2 g2 g2 g2 g2 g2 g2 g2 | d3 d3 d3 d3 c3 c3 d3 d3",
    shaker: "x . . .",
};
const TALLY: Tune = Tune {
    beats_per_minute: 210.0,
    lead: "g4 . c5 . e5 d5 c5 . | a4 . d5 . f5 e5 d5 . | b4 . d5 g5 . f5 d5 . | e5 . c5 . . . . .",
    bass: "c3 . g2 . c3 . e3 . | d3 . a2 . d3 . f3 . | g2 . d3 . g2 . b2 . | c3 . g2 . c3 . . .",
    shaker: ". . x .",
};

/// Countdowns and a mission's last moment leave room for their own sounds.
pub fn tune(room: &Room) -> Option<&'static Tune> {
    let Some(view) = &room.view else { return games::is_contest(&room.state).then_some(&RACE) };
    match (&view.stage, view.stage.mission()) {
        (Stage::Countdown { .. } | Stage::Recap { fresh: true, .. }, _) => None,
        (Stage::Recap { .. } | Stage::Finale { show: Show::Standings, .. }, _) => Some(&TALLY),
        (Stage::Finale { show: Show::Replay, .. }, _) => Some(&SLOW_MOTION),
        (_, Some(MissionId::Race)) => Some(&RACE),
        (_, Some(MissionId::Locks)) => Some(&SUNSET),
        (_, Some(MissionId::Hunt)) => Some(&NIGHT),
        (Stage::Finale { .. }, None) => Some(&DAWN),
        (_, None) => Some(&MORNING),
    }
}

/// Whether the mission could end at any moment.
pub fn is_tense(view: &TvView) -> bool {
    let Stage::Playing { seconds_left, .. } = view.stage else { return false };
    match &view.field {
        _ if seconds_left <= 10 => true,
        Field::Race(race) => race.steps.0.iter().filter(|&steps| steps * 6 >= race.distance * 5).count() >= BERTHS,
        Field::Locks(locks) => locks.pairs.iter().any(|pair| pair.opened + 1 == LOCKS || pair.lives == 1),
        Field::Hunt(hunt) => hunt.hunters.iter().any(|hunter| hunter.lives == 1),
        Field::Beach { .. } | Field::Podium => false,
    }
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

pub fn effect(cue: Cue) -> Vec<Note> {
    /// Each seat has a note of one chord, so six runners make music.
    const OWN: [&str; 6] = ["g4", "b4", "d5", "g5", "b5", "d6"];
    match cue {
        Cue::Joined(seat) => run(Voice::Reed, &format!("d4 {} g6", OWN[seat.index()]), 0.08),
        Cue::Hop(seat) => vec![tone(Voice::Flute, "g3", OWN[seat.index()], 0.16, 0.25)],
        Cue::Ready(_) => run(Voice::Reed, "g5 c6", 0.06),
        Cue::Count => vec![tone(Voice::Reed, "a4", "a4", 0.2, 0.1)],
        Cue::Go => vec![tone(Voice::Reed, "a5", "a5", 0.7, 0.12)],
        Cue::Step(seat) => vec![tone(Voice::Flute, OWN[seat.index()], "g3", 0.04, 0.04)],
        Cue::Stumble(_) => vec![tone(Voice::Flute, "e4", "e2", 0.18, 0.2)],
        Cue::Aboard(_) => [run(Voice::Reed, "g5 b5 d6", 0.06), vec![hiss(0.4, 0.1)]].concat(),
        Cue::Unlocked(_) => [run(Voice::Reed, "d5 f#5 a5 d6", 0.07), vec![hiss(0.04, 0.2)]].concat(),
        Cue::Jammed(_) => vec![tone(Voice::Reed, "c3", "f#2", 0.35, 0.13), hiss(0.08, 0.15)],
        Cue::Hit(..) => vec![tone(Voice::Reed, "e6", "e3", 0.35, 0.11), hiss(0.35, 0.2)],
        Cue::Miss(..) => vec![tone(Voice::Flute, "b5", "b3", 0.22, 0.2)],
        Cue::Prank(_) => vec![
            tone(Voice::Flute, "d5", "a#5", 0.5, 0.2),
            Note { delay: 0.35, ..tone(Voice::Flute, "a#5", "e4", 0.7, 0.2) },
            hiss(0.9, 0.05),
        ],
        Cue::Backed => run(Voice::Flute, "b5 e6", 0.05),
        Cue::Cheer(Emote::Love) => run(Voice::Flute, "e5 a5", 0.07),
        Cue::Cheer(Emote::Bravo) => (0..4).map(|clap| Note { delay: 0.09 * clap as f32, ..hiss(0.04, 0.12) }).collect(),
        Cue::Cheer(Emote::Laugh) => run(Voice::Flute, "a5 g5 a5 f5", 0.06),
        Cue::Cheer(Emote::Gasp) => vec![tone(Voice::Flute, "c5", "c6", 0.25, 0.15)],
        Cue::Knock => run(Voice::Flute, "d3 d3 . d3", 0.08),
        Cue::Curtain => vec![tone(Voice::Flute, "g4", "g5", 0.3, 0.15), hiss(0.3, 0.05)],
        Cue::Finish => run(Voice::Reed, "g5 e5 g5 . c6 . e6", 0.11),
        Cue::Victory => run(Voice::Reed, "c5 f5 a5 c6 . a5 f6", 0.1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tune_is_in_whole_bars_of_playable_notes() {
        for tune in [MORNING, RACE, SUNSET, NIGHT, DAWN, SLOW_MOTION, TALLY] {
            assert!(tune.lead.split('|').chain(tune.bass.split('|')).all(|bar| words(bar).count() == 8), "{tune:?}");
            let mut tones = (0..64).flat_map(|beat| tune.notes(beat, 0.2)).filter(|note| note.voice != Voice::Hiss);
            assert!(tones.all(|note| (60.0..2000.0).contains(&note.hertz.0)));
        }
    }
}
