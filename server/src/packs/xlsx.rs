//! Excel's files. They store a number apart from its format, so the two are put together here.

use std::io::Cursor;

use calamine::{DataRef, NumberFormat, Reader, SheetType, Xlsx};
use ssfmt::{DateSystem, FormatOptions};

use super::{
    error::BadPack,
    sheet::{Collector, Sheet},
};

/// Excel takes no longer format code.
const LONGEST_FORMAT: usize = 255;

pub fn sheets(file: &[u8]) -> Result<Vec<Sheet>, BadPack> {
    let (mut book, mut collector) = (Xlsx::new(Cursor::new(file)).map_err(BadPack::damaged)?, Collector::default());
    let date_system = if book.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    for sheet in book.sheets_metadata().to_vec().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        collector.begin_sheet(&sheet.name)?;
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(BadPack::damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(BadPack::damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let (row, column) = cell.get_position();
            let number = row as usize + 1;
            let text = shown(cell.get_value(), format, &options)
                .ok_or_else(|| BadPack::at(number, "a number's format cannot be read; format that cell as text"))?;
            collector.add(number, column as usize, &text)?;
        }
    }
    Ok(collector.sheets)
}

/// A cell as the spreadsheet shows it.
fn shown(value: &DataRef, format: Option<&NumberFormat>, options: &FormatOptions) -> Option<String> {
    let number = match value {
        DataRef::Int(number) => *number as f64,
        DataRef::Float(number) => *number,
        DataRef::DateTime(date) => date.as_f64(),
        DataRef::SharedString(text) => return Some((*text).into()),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => return Some(text.clone()),
        DataRef::Bool(is_true) => return Some(if *is_true { "TRUE" } else { "FALSE" }.into()),
        DataRef::Error(error) => return Some(error.to_string()),
        DataRef::Empty => return Some(String::new()),
    };
    let code = match format {
        None => "General",
        // These two are shown in the order of each computer's own country, which the file does not say.
        Some(NumberFormat { format_id: Some(14), .. }) => "yyyy-mm-dd",
        Some(NumberFormat { format_id: Some(22), .. }) => "yyyy-mm-dd hh:mm",
        Some(format) => &format.format_code,
    };
    (number.is_finite() && code.len() <= LONGEST_FORMAT).then(|| ssfmt::format(number, code, options).ok())?
}
