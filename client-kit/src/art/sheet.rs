//! Sprite files: a `[name]` line, then a grid of palette letters. `[name] outlined` adds an ink outline.

use std::ops::Index;

use super::{
    palette::{Colour, INK},
    pixmap::Pixmap,
};

/// The sprites of one file, by name.
#[derive(Default)]
pub struct Sheet(Vec<(&'static str, Pixmap)>);

impl Sheet {
    /// # Panics
    /// If a grid is ragged or has a letter that is not in the palette.
    pub fn parse(file: &'static str) -> Self {
        let (mut lines, mut sprites) = (file.lines(), Vec::new());
        while let Some((name, options)) = lines.find_map(|line| line.strip_prefix('[')?.split_once(']')) {
            let rows: Vec<&str> = lines.by_ref().take_while(|row| !row.is_empty()).collect();
            let mut art = Pixmap::new(rows[0].len() as i32, rows.len() as i32);
            for (row, y) in rows.iter().zip(0..) {
                assert!(row.len() == rows[0].len(), "`{name}` is ragged");
                for (letter, x) in row.chars().zip(0..) {
                    art.set(x, y, Colour::from_letter(letter).unwrap_or_else(|| panic!("`{name}` is off the palette")));
                }
            }
            sprites.push((name, if options == " outlined" { art.outlined(INK) } else { art }));
        }
        Self(sprites)
    }

    /// The sprite of that name, if there is one.
    pub fn get(&self, name: &str) -> Option<&Pixmap> {
        self.0.iter().find_map(|(own, art)| (*own == name).then_some(art))
    }
}

impl Index<&str> for Sheet {
    type Output = Pixmap;

    fn index(&self, name: &str) -> &Pixmap {
        self.get(name).unwrap_or_else(|| panic!("no sprite `{name}`"))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::palette::*, *};

    #[test]
    fn a_grid_becomes_pixels_with_an_outline_if_asked() {
        let sheet = Sheet::parse("# Two sprites\n\n[plain]\nr.\n.w\n\n[dot] outlined\nr\n");
        assert_eq!([(0, 0), (1, 0), (1, 1)].map(|(x, y)| sheet["plain"].get(x, y)), [RED, CLEAR, WHITE]);
        assert_eq!([(0, 0), (1, 0), (1, 1)].map(|(x, y)| sheet["dot"].get(x, y)), [CLEAR, INK, RED]);
    }
}
