//! Music and effects, synthesized with Web Audio. The game loses nothing without them.

mod score;

use blob_client_kit::{
    art::noise,
    browser::{Keep, property, window},
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioNode, Element, KeyboardEvent, OscillatorType};

use self::score::{Note, Tune, Voice};
use crate::{Room, cue::Cue};

const MUTED: &str = "blob-island.muted";
/// How many seconds of music are handed to the browser in advance.
const LOOKAHEAD: f64 = 0.25;

pub struct Sound {
    /// Browsers allow one only after a press on this page.
    speaker: Option<Speaker>,
    muted: bool,
    tune: Option<&'static Tune>,
    beat: usize,
    beat_at: f64,
}

impl Sound {
    pub fn new() -> Self {
        let muted = Keep::Device.get(MUTED).as_deref() == Some("true");
        Self { speaker: None, muted, tune: None, beat: 0, beat_at: 0.0 }
    }

    pub fn is_on(&self) -> bool {
        self.speaker.is_some() && !self.muted
    }

    /// Call on any press.
    pub fn unlock(&mut self) {
        match &self.speaker {
            Some(speaker) if speaker.context.state() == AudioContextState::Suspended => drop(speaker.context.resume()),
            Some(_) => {}
            None if may_play() => self.speaker = Speaker::new().ok(),
            None => {}
        }
    }

    /// OK on the sound button is followed by its click, which must find the sound as the button described it.
    pub fn unlock_unless_toggling(&mut self, key: &KeyboardEvent) {
        let action = key.target().and_then(|target| target.dyn_into::<Element>().ok()?.get_attribute("data-action"));
        if action.as_deref() != Some("sound") {
            self.unlock();
        }
    }

    pub fn toggle(&mut self) {
        self.muted = self.is_on();
        Keep::Device.set(MUTED, if self.muted { "true" } else { "false" });
        self.unlock();
    }

    pub fn play(&self, cue: Cue) {
        if let Some(speaker) = self.speaker.as_ref().filter(|_| !self.muted) {
            speaker.play(speaker.context.current_time(), score::effect(cue));
        }
    }

    /// Call several times a second.
    pub fn keep_playing(&mut self, room: &Room) {
        let Some(speaker) = self.speaker.as_ref().filter(|_| !self.muted) else { return };
        let view = room.view.as_ref().filter(|_| !room.room.paused);
        let tune = view.and_then(score::tune);
        if std::mem::replace(&mut self.tune, tune) != tune {
            self.beat = 0;
        }
        let (Some(view), Some(tune), now) = (view, tune, speaker.context.current_time()) else { return };
        self.beat_at = self.beat_at.max(now);
        while self.beat_at < now + LOOKAHEAD {
            let beat_seconds = tune.beat_seconds(score::is_tense(view));
            speaker.play(self.beat_at, tune.notes(self.beat, beat_seconds));
            self.beat += 1;
            self.beat_at += f64::from(beat_seconds);
        }
    }
}

/// Some keys, such as Escape, do not count as a press.
fn may_play() -> bool {
    let activation = property(&window(), "navigator").and_then(|navigator| property(&navigator, "userActivation"));
    activation.and_then(|activation| property(&activation, "hasBeenActive")).is_none_or(|active| active.is_truthy())
}

struct Speaker {
    context: AudioContext,
    hiss: AudioBuffer,
}

impl Speaker {
    fn new() -> Result<Self, JsValue> {
        const SAMPLE_RATE: u16 = 22_050;
        let context = AudioContext::new()?;
        let hiss = context.create_buffer(1, SAMPLE_RATE.into(), SAMPLE_RATE.into())?;
        let samples: Vec<f32> = (0..SAMPLE_RATE).map(|sample| noise(sample.into(), 0) * 2.0 - 1.0).collect();
        hiss.copy_to_channel(&samples, 0)?;
        Ok(Self { context, hiss })
    }

    fn play(&self, at: f64, notes: Vec<Note>) {
        // A suspended context would keep every note, and play them all at once when it wakes.
        if self.context.state() == AudioContextState::Running {
            notes.iter().for_each(|note| drop(self.sound(at, note)));
        }
    }

    fn sound(&self, at: f64, note: &Note) -> Result<(), JsValue> {
        let start = at + f64::from(note.delay);
        let end = start + f64::from(note.seconds);
        let envelope = self.context.create_gain()?;
        envelope.gain().set_value_at_time(0.0, start)?;
        envelope.gain().linear_ramp_to_value_at_time(note.volume, start + 0.005)?;
        envelope.gain().exponential_ramp_to_value_at_time(note.volume / 30.0, end)?;
        envelope.connect_with_audio_node(&self.context.destination())?;
        let source: AudioNode = if note.voice == Voice::Hiss {
            let source = self.context.create_buffer_source()?;
            source.set_buffer(Some(&self.hiss));
            source.start_with_when_and_grain_offset_and_grain_duration(start, 0.0, note.seconds.into())?;
            source.into()
        } else {
            let source = self.context.create_oscillator()?;
            source.set_type(if note.voice == Voice::Reed { OscillatorType::Square } else { OscillatorType::Triangle });
            source.frequency().set_value_at_time(note.hertz.0, start)?;
            source.frequency().exponential_ramp_to_value_at_time(note.hertz.1, end)?;
            source.start_with_when(start)?;
            source.stop_with_when(end)?;
            source.into()
        };
        source.connect_with_audio_node(&envelope).map(drop)
    }
}
