//! Packs of questions: a table under a header.

mod header;

use std::ops::RangeInclusive;

use self::header::{Field, Header};
use super::{
    error::{BadPack, quote},
    pack::{Entry, Pack, Question},
    sheet::{Row, Sheet},
};

/// In graphemes.
const LONGEST_QUESTION: usize = 300;
const LONGEST_ANSWER: usize = 120;
const MOST_ANSWERS: usize = 4;
const SECONDS: RangeInclusive<u16> = 5..=240;
/// What `Correct` says of a question that has no right answer. An empty cell is more often a slip.
const POLL: &str = "poll";

pub fn has_header(sheet: &Sheet) -> bool {
    headings_found(sheet) == header::NEEDED.len()
}

/// How many of the headings that a quiz needs are in the row that has the most.
pub fn headings_found(sheet: &Sheet) -> usize {
    sheet.rows.iter().map(|row| header::NEEDED.len() - header::missing_from(row).len()).max().unwrap_or(0)
}

pub fn read(sheet: &Sheet) -> Result<Pack, BadPack> {
    let (header, rows) = Header::find(sheet)?;
    let mut entries = Vec::new();
    // A template's unused rows have their numbers, and maybe a time.
    for row in rows.iter().filter(|row| header.is_used(row)) {
        header.check_columns(row)?;
        entries.push(Entry::Question(question(&header, row)?));
    }
    Ok(Pack { entries, left_out: header.unread(rows) })
}

fn question(header: &Header, row: &Row) -> Result<Question, BadPack> {
    let words =
        |field, what: &str, longest| header.column(field).map_or(Ok(String::new()), |it| row.words(it, what, longest));
    let question = words(Field::Question, "the question", LONGEST_QUESTION)?;
    if question.is_empty() {
        return Err(row.fault("it has no question"));
    }
    // An answer keeps its column's number until the gaps between answers are closed.
    let mut answers: Vec<(usize, String)> = Vec::new();
    for number in 1..=MOST_ANSWERS {
        let answer = words(Field::Answer(number), &format!("answer {number}"), LONGEST_ANSWER)?;
        if let Some((earlier, _)) = answers.iter().find(|(_, other)| *other == answer) {
            return Err(row.fault(format!("answers {earlier} and {number} are the same")));
        }
        answers.extend((!answer.is_empty()).then_some((number, answer)));
    }
    if answers.len() < 2 {
        return Err(row.fault("it needs at least two answers"));
    }
    let correct = correct(header.cell(row, Field::Correct), &answers).map_err(|cause| row.fault(cause))?;
    let time = time(header.cell(row, Field::Time)).map_err(|cause| row.fault(cause))?;
    Ok(Question { question, answers: answers.into_iter().map(|(_, answer)| answer).collect(), correct, time })
}

/// Where a comma is the decimal mark, a spreadsheet takes `1,3` for a number, and may save it as `1.3`.
fn correct(cell: &str, answers: &[(usize, String)]) -> Result<Vec<usize>, String> {
    if cell.eq_ignore_ascii_case(POLL) {
        return Ok(Vec::new());
    }
    let parts = without_zero_decimals(cell).split(|letter: char| letter.is_whitespace() || ",;.&/".contains(letter));
    let numbers: Option<Vec<usize>> = parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect();
    let Some(numbers) = numbers.filter(|numbers| !numbers.is_empty()) else {
        let found = if cell.is_empty() { "empty".into() } else { quote(cell) };
        return Err(format!("Correct is {found}; give an answer's number, such as 2 or 1,3, or write {POLL}"));
    };
    if let Some(missing) = numbers.iter().find(|&number| answers.iter().all(|(own, _)| own != number)) {
        return Err(format!("Correct says {missing}, and there is no answer {missing}"));
    }
    Ok((1..).zip(answers).filter(|(_, (own, _))| numbers.contains(own)).map(|(place, _)| place).collect())
}

fn time(cell: &str) -> Result<Option<u16>, String> {
    let cell = cell.to_lowercase();
    let number = ["seconds", "secs", "sec", "s"].iter().find_map(|unit| cell.strip_suffix(unit)).unwrap_or(&cell);
    match without_zero_decimals(number.trim_end()).parse() {
        _ if cell.is_empty() => Ok(None),
        Ok(seconds) if SECONDS.contains(&seconds) => Ok(Some(seconds)),
        _ => {
            Err(format!("Time is {}; give whole seconds, from {} to {}", quote(&cell), SECONDS.start(), SECONDS.end()))
        }
    }
}

/// `2.00` is a column's way of showing `2`.
fn without_zero_decimals(number: &str) -> &str {
    let is_zeros = |decimals: &str| decimals.bytes().all(|digit| digit == b'0');
    number.split_once(['.', ',']).filter(|(_, decimals)| is_zeros(decimals)).map_or(number, |(whole, _)| whole)
}
