//! Text, CSV and TSV.

use super::{
    error::BadPack,
    sheet::{Collector, Sheet},
};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// A table, split by whichever separator leaves it the best `score`. Of equals, that is the first.
pub fn table(file: &[u8], score: fn(&Sheet) -> usize) -> Result<Sheet, BadPack> {
    let text = decode(file)?;
    let splits = SEPARATORS.into_iter().rev().map(|separator| split(&text, separator));
    splits.max_by_key(|sheet| sheet.as_ref().map_or(0, score)).expect("there are separators")
}

/// One entry a line. A line may have commas of its own, or be quoted as a spreadsheet saves it.
pub fn column(file: &[u8]) -> Result<Sheet, BadPack> {
    let (text, mut collector) = (decode(file)?, Collector::default());
    collector.begin_sheet("")?;
    let mut lines = (1..).zip(text.lines());
    while let Some((number, first)) = lines.next() {
        let (mut line, mut quotes) = (first.to_owned(), first.matches('"').count());
        while quotes % 2 == 1 && first.trim_start_matches(is_padding).starts_with('"') {
            let (_, more) = lines.next().ok_or_else(|| BadPack::at(number, "its quotation mark is never closed"))?;
            quotes += more.matches('"').count();
            line.extend(["\n", more]);
        }
        match unquote(line.trim_matches(is_padding)) {
            Ok(cell) => collector.add(number, 0, &cell)?,
            Err(cells) => {
                (0..).zip(cells.split('\t')).try_for_each(|(column, cell)| collector.add(number, column, cell))?
            }
        }
    }
    Ok(collector.sheets.remove(0))
}

/// A spreadsheet saves the empty columns beside its one full column as separators.
fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';')
}

/// What is inside one quoted cell, or else the `line` as it is.
fn unquote(line: &str) -> Result<String, &str> {
    let inside = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|it| !it.replace("\"\"", "").contains('"')).map(|it| it.replace("\"\"", "\"")).ok_or(line)
}

/// UTF-8, or UTF-16 with a byte-order mark. Every line then ends in `\n`.
fn decode(file: &[u8]) -> Result<String, BadPack> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(file);
    if is_malformed || text.contains('\0') {
        return Err(BadPack::whole(
            "it is not UTF-8 text, xlsx or ods; save it as \"CSV UTF-8\", or as xlsx with no password",
        ));
    }
    // Excel's line that names the separator, and the fences round a table that was copied from a chat.
    let is_wrapping = |line: &str| line.starts_with("```") || line.starts_with("sep=") && line.len() == "sep=;".len();
    let text = text.replace("\r\n", "\n");
    Ok(text.split(['\r', '\n']).flat_map(|line| [if is_wrapping(line) { "" } else { line }, "\n"]).collect())
}

fn split(text: &str, separator: char) -> Result<Sheet, BadPack> {
    let mut collector = Collector::default();
    collector.begin_sheet("")?;
    let mut builder = csv::ReaderBuilder::new();
    for record in
        builder.delimiter(separator as u8).has_headers(false).flexible(true).from_reader(text.as_bytes()).records()
    {
        let record = record.expect("text in memory, with rows of any length");
        let start = record.position().expect("a record that was read");
        // A record's position is before the empty lines that the reader skips.
        let skipped = text.as_bytes()[start.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        let number = start.line() as usize + skipped;
        record.iter().enumerate().try_for_each(|(column, cell)| collector.add(number, column, cell))?;
    }
    Ok(collector.sheets.remove(0))
}
