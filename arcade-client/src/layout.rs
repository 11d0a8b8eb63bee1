//! Where a page's content goes.

use blob_client_kit::{
    browser::{self, Region},
    markup::Element,
};

/// The page's three parts: the bar, the play surface and the panel beside it.
pub struct Layout([Region; 3]);

impl Layout {
    /// `look` is the class that the style sheet dresses the page by.
    pub fn new(look: &str) -> Self {
        browser::mark_body("class", look);
        Self(["bar", "surface", "panel"].map(Region::new))
    }

    pub fn show(&mut self, parts: [Element; 3]) {
        self.0.iter_mut().zip(parts).for_each(|(region, part)| region.show(part));
    }
}
