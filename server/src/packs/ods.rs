//! LibreOffice's files. They store each cell as it is shown, such as `50 %`. `calamine` gives only the number behind that,
//! so the XML is read here.

use quick_xml::{
    Reader,
    escape::resolve_xml_entity,
    events::{BytesRef, BytesStart, Event},
};

use super::{
    error::BadPack,
    sheet::{Collector, Sheet},
};

/// One stored cell or row stands for no more than this many.
const MOST_REPEATS: usize = 1 << 24;

/// The row that is being read.
#[derive(Default)]
struct OpenRow {
    repeats: usize,
    /// Each cell's text, and how many cells it stands for.
    cells: Vec<(String, usize)>,
}

pub fn sheets(content: &[u8]) -> Result<Vec<Sheet>, BadPack> {
    let mut reader = Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut collector, mut row, mut rows_above, mut is_in_paragraph) =
        (Collector::default(), OpenRow::default(), 0, false);
    loop {
        match reader.read_event().map_err(BadPack::damaged)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    collector.begin_sheet(&attribute(&tag, "table:name")?.unwrap_or_default())?;
                    rows_above = 0;
                }
                "table:table-row" => row.repeats = repeats(&tag, "table:number-rows-repeated")?,
                "table:table-cell" | "table:covered-table-cell" => {
                    row.cells.push((String::new(), repeats(&tag, "table:number-columns-repeated")?));
                }
                "text:p" => is_in_paragraph = true,
                "text:s" | "text:tab" | "text:line-break" => row.write(" "),
                // Comments and drawings have paragraphs too.
                name if name == "office:annotation" || name.starts_with("draw:") => {
                    reader.read_to_end(tag.name()).map_err(BadPack::damaged)?;
                }
                _ => {}
            },
            Event::Text(text) if is_in_paragraph => row.write(&text.xml10_content()),
            Event::GeneralRef(entity) if is_in_paragraph => row.write(&resolve(&entity)?),
            Event::End(tag) if tag.name().as_ref() == "text:p" => {
                is_in_paragraph = false;
                row.write(" ");
            }
            Event::End(tag) if tag.name().as_ref() == "table:table-row" => {
                rows_above += std::mem::take(&mut row).close(rows_above, &mut collector)?;
            }
            Event::Eof => return Ok(collector.sheets),
            _ => {}
        }
    }
}

impl OpenRow {
    fn write(&mut self, text: &str) {
        if let Some((cell, _)) = self.cells.last_mut() {
            cell.push_str(text);
        }
    }

    /// Hands its cells over, and returns how many rows it stood for. Empty ones cost nothing, however often they repeat.
    fn close(self, rows_above: usize, collector: &mut Collector) -> Result<usize, BadPack> {
        let (mut filled, mut next) = (Vec::new(), 0);
        for (text, repeats) in &self.cells {
            filled.extend((!text.trim().is_empty()).then_some((next..next + repeats, text)));
            next += repeats;
        }
        for number in (rows_above + 1..=rows_above + self.repeats).take_while(|_| !filled.is_empty()) {
            for (columns, text) in &filled {
                columns.clone().try_for_each(|column| collector.add(number, column, text))?;
            }
        }
        Ok(self.repeats)
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>, BadPack> {
    let Some(found) = tag.try_get_attribute(name).map_err(BadPack::damaged)? else { return Ok(None) };
    Ok(Some(quick_xml::escape::unescape(&found.value).map_err(BadPack::damaged)?.into()))
}

fn repeats(tag: &BytesStart, name: &str) -> Result<usize, BadPack> {
    let count = attribute(tag, name)?.map_or(Ok(1), |count| count.parse::<usize>()).map_err(BadPack::damaged)?;
    Ok(count.clamp(1, MOST_REPEATS))
}

fn resolve(entity: &BytesRef) -> Result<String, BadPack> {
    let letter = entity.resolve_char_ref().map_err(BadPack::damaged)?.map(String::from);
    letter.or_else(|| resolve_xml_entity(entity).map(String::from)).ok_or_else(|| BadPack::damaged("unknown entity"))
}
