//! The arcade's sprites, and the digits and few letters that are part of its pictures.

use crate::art::{Colour, Pixmap, Sheet};

thread_local! {
    static SPRITES: Sheet = Sheet::parse(include_str!("../../sprites/arcade.txt"));
}

/// One of the arcade's sprites.
pub fn sprite(name: &str) -> Pixmap {
    SPRITES.with(|sprites| sprites[name].clone())
}

pub fn lettering(text: &str, colour: Colour) -> Pixmap {
    let glyphs: Vec<Pixmap> = text.chars().map(|letter| sprite(letter.encode_utf8(&mut [0; 4]))).collect();
    let width = glyphs.iter().map(|glyph| glyph.width() + 1).sum::<i32>() - 1;
    let mut art = Pixmap::new(width, glyphs.iter().map(Pixmap::height).max().unwrap_or(0));
    glyphs.iter().fold(0, |x, glyph| {
        art.draw(glyph, x, 0);
        x + glyph.width() + 1
    });
    art.recoloured(|_| colour)
}
