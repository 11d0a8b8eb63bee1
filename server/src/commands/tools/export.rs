//! `export`: a leaderboard as CSV.

use std::io::{self, Write};

use blob_island::store::Ladder;

use super::open;
use crate::commands::cli::Location;

const PAGE: u32 = 1000;
/// Without it, Excel does not take a file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet runs a cell that starts with one of these. East Asian ones take the wide forms too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// Where a spreadsheet that does not split at commas starts a new cell. It sees no quotes around the name.
const OTHER_SEPARATORS: [char; 4] = [';', '\t', '\r', '\n'];

pub fn export(location: &Location, ladder: Ladder, with_mark: bool) -> Result<(), String> {
    let (store, mut out, mut after) = (open(location)?, io::stdout().lock(), None);
    let unwritten = |error: csv::Error| format!("cannot write: {error}");
    if with_mark {
        out.write_all(BYTE_ORDER_MARK.as_bytes()).map_err(|error| unwritten(error.into()))?;
    }
    // The writer quotes any field that holds its comment character. Some spreadsheets split at both `,` and `;`.
    let mut out = csv::WriterBuilder::new().comment(Some(b';')).from_writer(out);
    out.write_record(["rank", "name", "score", "at", "run", "player"]).map_err(unwritten)?;
    loop {
        let rows = store.page(ladder, after, PAGE).map_err(|error| format!("cannot read the store: {error}"))?;
        let Some(last) = rows.last() else { return out.flush().map_err(|error| unwritten(error.into())) };
        after = Some(last.key);
        for row in rows {
            let (name, at) = (as_text(&row.name), format!("{:.0}", row.at));
            out.write_record([row.rank.to_string(), name, row.score.to_string(), at, row.run, row.player.0])
                .map_err(unwritten)?;
        }
    }
}

/// Puts an apostrophe before each part of `name` that some spreadsheet would take for a cell with a formula.
fn as_text(name: &str) -> String {
    // LibreOffice can be set to trim a cell first, but runs only one that starts with `=`.
    let is_formula = |cell: &str| {
        cell.trim_start_matches('"').starts_with(FORMULA_STARTS) || cell.trim_start_matches(['"', ' ']).starts_with('=')
    };
    name.split_inclusive(OTHER_SEPARATORS).flat_map(|cell| [if is_formula(cell) { "'" } else { "" }, cell]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula_wherever_a_spreadsheet_splits_the_name() {
        for (name, exported) in [
            ("=1+1", "'=1+1"),
            ("x;=1+1;y", "x;'=1+1;y"),
            ("@a;;-b\t+c; =d", "'@a;;'-b\t'+c;' =d"),
            ("x;\"=1\"", "x;'\"=1\""),
            ("＝1", "'＝1"),
        ] {
            assert_eq!(as_text(name), exported);
        }
    }

    #[test]
    fn any_other_name_is_left_as_it_is() {
        for name in ["Anne-Marie", "a=b", "Bo ;)", "Bo; -1", "Zoë, \"Z\"", "승연;", ""] {
            assert_eq!(as_text(name), name);
        }
    }
}
