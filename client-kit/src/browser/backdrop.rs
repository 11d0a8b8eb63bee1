//! The shore behind every phone page, drawn to fit the screen.

use blob_protocol::Seat;
use web_sys::HtmlCanvasElement;

use super::paint::Canvas;
use crate::{
    art::{
        Pixmap,
        blob::{Blob, Mood},
        shore::Shore,
        theme::Daylight,
    },
    browser,
    motion::{self, Millis},
};

/// Scenery moves slowly, and a phone's battery has to last the evening.
const FRAME: Millis = 80.0;
/// About this many pixels of art fit across the screen's shorter side.
const SHORT_SIDE: i32 = 170;

/// Draws on the canvas `#backdrop`.
pub struct Backdrop {
    element: HtmlCanvasElement,
    canvas: Canvas,
    shore: Option<(Daylight, Shore)>,
    picture: Pixmap,
    drawn_at: Millis,
}

impl Default for Backdrop {
    fn default() -> Self {
        let element: HtmlCanvasElement = browser::by_id("backdrop");
        let canvas = Canvas::new(element.clone());
        Self { element, canvas, shore: None, picture: Pixmap::default(), drawn_at: -FRAME }
    }
}

impl Backdrop {
    /// The empty shore.
    pub fn draw(&mut self, daylight: Daylight) {
        if self.draw_shore(daylight).is_some() {
            self.canvas.paint(&self.picture);
        }
    }

    /// The morning shore with all six blobs hopping along it.
    pub fn draw_with_parade(&mut self) {
        let Some(seconds) = self.draw_shore(Daylight::Morning) else { return };
        let (width, height) = (self.picture.width(), self.picture.height());
        let pitch = (width / 6).min(44);
        for (seat, place) in Seat::all(6).zip(0..) {
            let wave = motion::wrap(seconds * 1.5 - place as f32 * 0.2, 4.0);
            let blob = Blob::idle(seat, Mood::Calm, seconds);
            let blob = if wave < 1.0 { Blob::new(seat, Mood::Happy).hopping(wave, 9.0) } else { blob };
            blob.draw(&mut self.picture, width / 2 + (2 * place - 5) * pitch / 2, height - 5 - place % 2 * 5);
        }
        self.canvas.paint(&self.picture);
    }

    /// Returns the time in seconds, if a frame was due.
    fn draw_shore(&mut self, daylight: Daylight) -> Option<f32> {
        let now = browser::now();
        let (across, down) = (self.element.client_width().max(1), self.element.client_height().max(1));
        let scale = (across.min(down) / SHORT_SIDE).max(2);
        let (width, height) = (across / scale + 1, (down / scale + 1).max(120));
        if (width, height) != (self.picture.width(), self.picture.height()) {
            (self.picture, self.shore) = (Pixmap::new(width, height), None);
        } else if now - self.drawn_at < FRAME {
            return None;
        }
        self.drawn_at = now;
        self.shore.take_if(|(drawn, _)| *drawn != daylight);
        let waterline = height - (height / 5).max(42);
        let (_, shore) = self
            .shore
            .get_or_insert_with(|| (daylight, Shore::new(width, height, waterline - 28, waterline, daylight)));
        let seconds = motion::seconds(now);
        shore.draw(&mut self.picture, seconds);
        shore.draw_palms(&mut self.picture, seconds);
        Some(seconds)
    }
}
