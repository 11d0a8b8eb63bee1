//! Sprites by name: those that every page has, and those that come with the missions' words.

use std::cell::RefCell;

use super::{pixmap::Pixmap, sheet::Sheet};

thread_local! {
    static BUILT_IN: Sheet = Sheet::parse(include_str!("../../sprites/icons.txt"));
    static FETCHED: RefCell<Sheet> = RefCell::default();
}

/// Takes the sprites in a page's fetched files, in place of any before them.
pub fn learn_sprites(files: &'static str) {
    FETCHED.set(Sheet::parse(files));
}

/// A sprite from `sprites/icons.txt` or from a mission's `sprites.txt`. An empty name gives an empty picture.
pub fn icon(name: &str) -> Pixmap {
    let art = BUILT_IN.with(|sheet| sheet.get(name).cloned());
    let art = art.or_else(|| FETCHED.with_borrow(|sheet| sheet.get(name).cloned()));
    debug_assert!(art.is_some() || name.is_empty(), "no sprite `{name}`");
    art.unwrap_or_default()
}
