//! Packs of one column: words to draw, and prompts.

use super::{
    error::{BadPack, quote},
    pack::{Entry, Kind, Pack},
    sheet::Sheet,
};

/// In graphemes.
const LONGEST_WORD: usize = 40;
const LONGEST_PROMPT: usize = 200;
/// A first row that is one of these is a heading.
const HEADINGS: [&str; 4] = ["word", "words", "prompt", "prompts"];

pub fn read(kind: Kind, sheet: &Sheet) -> Result<Pack, BadPack> {
    let (what, longest) =
        if kind == Kind::Sketch { ("the word", LONGEST_WORD) } else { ("the prompt", LONGEST_PROMPT) };
    let mut pack = Pack { entries: Vec::new(), left_out: Vec::new() };
    for (index, row) in sheet.rows.iter().enumerate() {
        if let Some((_, other)) = row.cells.get(1) {
            return Err(row.fault(format!("it has a second column, with {}; keep only one", quote(other))));
        }
        let text = row.words(row.cells[0].0, what, longest)?;
        if kind == Kind::Sketch && text.contains([',', ';']) {
            return Err(row.fault(format!("{} could be several words; put each on a line of its own", quote(&text))));
        }
        if index == 0 && HEADINGS.contains(&text.to_lowercase().as_str()) {
            pack.left_out.push(format!("row {} was taken as a heading", row.number));
        } else if !text.is_empty() {
            pack.entries.push(Entry::Text(text));
        }
    }
    Ok(pack)
}
