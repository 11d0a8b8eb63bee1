//! Puts a [`Pixmap`] on a canvas.

use wasm_bindgen::{Clamped, JsCast, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::art::Pixmap;

/// A canvas with one pixel for each of a pixmap's. The style sheet scales it.
pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    rgba: Vec<[u8; 4]>,
}

impl Canvas {
    /// Takes over `element`.
    pub fn new(element: HtmlCanvasElement) -> Self {
        let context = element.get_context("2d").ok().flatten().unwrap_throw().unchecked_into();
        Self { element, context, rgba: Vec::new() }
    }

    pub(super) fn context(&self) -> &CanvasRenderingContext2d {
        &self.context
    }

    /// Shows `art`.
    pub fn paint(&mut self, art: &Pixmap) {
        let (width, height) = (art.width().unsigned_abs(), art.height().unsigned_abs());
        if (self.element.width(), self.element.height()) != (width, height) {
            self.element.set_width(width);
            self.element.set_height(height);
        }
        art.write_rgba(&mut self.rgba);
        if let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(self.rgba.as_flattened()), width) {
            let _ = self.context.put_image_data(&image, 0.0, 0.0);
        }
    }
}
