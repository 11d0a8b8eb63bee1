//! Speech bubbles, for blobs that say something in pictures.

use blob_client_kit::art::{Colour, Pixmap, palette::INK};

use super::crowd::Spot;

/// A bubble of this `colour` round `content`. Stand it on the speaker's head.
pub fn bubble(content: &Pixmap, colour: Colour) -> Pixmap {
    let (width, height) = (content.width() + 6, content.height() + 4);
    let mut art = Pixmap::new(width, height + 4);
    art.rect(0, 2, width, height - 4, colour);
    art.rect(1, 1, width - 2, height - 2, colour);
    art.rect(2, 0, width - 4, height, colour);
    (0..4).for_each(|row| art.rect(width / 2 - 3 + row, height + row, 7 - 2 * row, 1, colour));
    art.draw(content, 3, 2);
    art.outlined(INK)
}

/// A small bubble beside the head of the blob on `spot`, where there is room for it in a crowd. It holds `parts` in a row.
pub fn draw_beside(onto: &mut Pixmap, spot: Spot, paper: Colour, parts: &[Pixmap]) {
    let (width, height) = parts.iter().fold((3, 13), |(wide, high), it| (wide + it.width() + 1, it.height().max(high)));
    let (mut bubble, mut left) = (Pixmap::new(width, height + 3), 2);
    bubble.rect(0, 1, width, height - 2, paper);
    bubble.rect(1, 0, width - 2, height, paper);
    (0..3).for_each(|row| bubble.rect(2, height + row, 3 - row, 1, paper));
    for part in parts {
        bubble.draw(part, left, (height - part.height()) / 2);
        left += part.width() + 1;
    }
    let bubble = bubble.outlined(INK).at_scale(spot.scale);
    onto.draw(&bubble, spot.x + 9 * spot.scale, spot.ground - 12 * spot.scale - bubble.height());
}
