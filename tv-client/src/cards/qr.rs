//! The QR code, as pixel art.

use std::cell::RefCell;

use blob_client_kit::art::{
    Pixmap,
    palette::{INK, WHITE},
};
use fast_qr::{ECL, QRBuilder};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

thread_local! {
    /// The lobby asks for the same code on every frame.
    static LAST: RefCell<(String, Option<Pixmap>)> = RefCell::default();
}

/// One pixel a module. `None` if `link` is too long for any QR code.
pub fn qr_code(link: &str) -> Option<Pixmap> {
    LAST.with_borrow_mut(|(last_link, art)| {
        if last_link != link {
            (*last_link, *art) = (link.to_owned(), draw(link));
        }
        art.clone()
    })
}

fn draw(link: &str) -> Option<Pixmap> {
    // A screen has no dirt to correct for, and fewer, larger modules read from farther away.
    let code = QRBuilder::new(link).ecl(ECL::L).build().ok()?;
    let size = code.size as i32;
    Some(Pixmap::from_fn(size + 2 * QUIET_ZONE, size + 2 * QUIET_ZONE, |x, y| {
        let (x, y) = (x - QUIET_ZONE, y - QUIET_ZONE);
        let is_dark = (0..size).contains(&x) && (0..size).contains(&y) && code[y as usize][x as usize].value();
        if is_dark { INK } else { WHITE }
    }))
}
