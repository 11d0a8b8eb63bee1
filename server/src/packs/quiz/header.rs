//! The row that names a quiz's columns. It may lie under titles, and each name may have more words after it.

use std::collections::{BTreeMap, BTreeSet};

use super::MOST_ANSWERS;
use crate::packs::{
    error::{BadPack, quote},
    sheet::{Row, Sheet},
};

/// What a header cannot do without.
pub const NEEDED: [(Field, &str); 4] = [
    (Field::Question, "Question"),
    (Field::Answer(1), "Answer 1"),
    (Field::Answer(2), "Answer 2"),
    (Field::Correct, "Correct"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Question,
    /// From 1.
    Answer(usize),
    Correct,
    Time,
}

pub struct Header<'a> {
    row: &'a Row,
    columns: BTreeMap<Field, usize>,
}

/// The field that a heading begins with, and whether it says no more than that.
fn field_of(heading: &str) -> Option<(Field, bool)> {
    let heading = heading.to_lowercase();
    let words =
        Vec::from_iter(heading.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()).take(3));
    let (field, rest) = match &words[..] {
        ["question" | "questions", rest @ ..] => (Field::Question, rest),
        ["correct", rest @ ..] => (Field::Correct, rest),
        ["time", rest @ ..] => (Field::Time, rest),
        ["answer", number, rest @ ..] => (Field::Answer(number.parse().ok()?), rest),
        [joined, rest @ ..] => (Field::Answer(joined.strip_prefix("answer")?.parse().ok()?), rest),
        [] => return None,
    };
    Some((field, rest.is_empty() && !heading.contains('#')))
}

/// The names that `row` would need in order to be a header.
pub fn missing_from(row: &Row) -> Vec<&'static str> {
    let named = BTreeSet::from_iter(row.cells.iter().filter_map(|(_, heading)| Some(field_of(heading)?.0)));
    NEEDED.into_iter().filter(|(field, _)| !named.contains(field)).map(|(_, name)| name).collect()
}

impl<'a> Header<'a> {
    /// The first header in `sheet`, and the rows under it.
    pub fn find(sheet: &'a Sheet) -> Result<(Self, &'a [Row]), BadPack> {
        let Some(index) = sheet.rows.iter().position(|row| missing_from(row).is_empty()) else {
            let nearest =
                sheet.rows.iter().map(|row| (row, missing_from(row))).min_by_key(|(_, missing)| missing.len());
            return Err(match nearest.filter(|(_, missing)| missing.len() < NEEDED.len() - 1) {
                Some((row, missing)) => row.fault(format!("the header has no {}", missing.join(" and no "))),
                None => BadPack::whole("no row names the columns Question, Answer 1, Answer 2 and Correct"),
            });
        };
        Ok((Self::read(&sheet.rows[index])?, &sheet.rows[index + 1..]))
    }

    /// Beside `Question type`, a plain `Question` is the one.
    fn read(row: &'a Row) -> Result<Self, BadPack> {
        let mut claims: BTreeMap<Field, Vec<(bool, usize)>> = BTreeMap::new();
        for (column, heading) in &row.cells {
            if let Some((field, is_plain)) = field_of(heading) {
                claims.entry(field).or_default().push((!is_plain, *column));
            }
        }
        let choose = |(field, mut claims): (Field, Vec<(bool, usize)>)| {
            claims.sort();
            match claims[..] {
                [(is_wordy, first), (also_wordy, second), ..] if is_wordy == also_wordy => {
                    let [first, second] = [first, second].map(|column| quote(row.cell(column)));
                    Err(row.fault(format!("the columns {first} and {second} could be the same thing; rename one")))
                }
                _ => Ok((field, claims[0].1)),
            }
        };
        Ok(Self { row, columns: claims.into_iter().map(choose).collect::<Result<_, _>>()? })
    }

    pub fn column(&self, field: Field) -> Option<usize> {
        self.columns.get(&field).copied()
    }

    pub fn cell<'r>(&self, row: &'r Row, field: Field) -> &'r str {
        self.column(field).map_or("", |column| row.cell(column))
    }

    /// Whether `row` has part of a question, or has words under no heading.
    pub fn is_used(&self, row: &Row) -> bool {
        let time = self.column(Field::Time);
        let is_own = |column: usize| Some(column) != time && self.columns.values().any(|&own| own == column);
        row.cells
            .iter()
            .any(|(column, text)| is_own(*column) || self.row.cell(*column).is_empty() && text.parse::<f64>().is_err())
    }

    /// Refuses what would otherwise be lost: a fifth answer, or a cell past the last heading.
    pub fn check_columns(&self, row: &Row) -> Result<(), BadPack> {
        let last = self.row.cells.last().map_or(0, |(column, _)| *column);
        if let Some((_, stray)) = row.cells.iter().find(|(column, _)| *column > last) {
            return Err(row.fault(format!(
                "{} is past the last heading; put quotes round a cell that has a comma",
                quote(stray)
            )));
        }
        let is_extra = |field: &Field| matches!(field, Field::Answer(number) if !(1..=MOST_ANSWERS).contains(number));
        match self.columns.iter().any(|(field, &column)| is_extra(field) && !row.cell(column).is_empty()) {
            true => Err(row.fault(format!("only Answer 1 to Answer {MOST_ANSWERS} can be used"))),
            false => Ok(()),
        }
    }

    /// A sentence for each other column in which `rows` have something.
    pub fn unread(&self, rows: &[Row]) -> Vec<String> {
        let mut filled = BTreeSet::from_iter(rows.iter().flat_map(|row| &row.cells).map(|(column, _)| *column));
        self.columns.values().for_each(|column| _ = filled.remove(column));
        let others = self.row.cells.iter().filter(|(column, _)| filled.contains(column));
        others.map(|(_, heading)| format!("the column {} was not read", quote(heading))).collect()
    }
}
