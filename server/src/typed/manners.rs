//! Tells rude names from ordinary ones.
//!
//! Names are short and come from every language, so this goes by whole words and a few unmistakable stems. Filters made
//! for chat, such as `rustrict`, refuse Anaïs, Hoffmann and Давыдов.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

const RUDE: &str = include_str!("rude.txt");

pub fn is_rude(name: &str) -> bool {
    let words = words_of(name);
    let entries = RUDE.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    entries.map(|entry| entry.nfkc().collect::<String>()).any(|entry| {
        words.iter().any(|word| match entry.strip_prefix('*') {
            Some(stem) => word.char_indices().any(|(start, _)| after(stem, &word[start..]).is_some()),
            None => matches!(after(&entry, word), Some("" | "s")),
        })
    })
}

/// What follows `entry` at the start of `word`. A letter may be drawn out to three or more, but doubling makes names.
fn after<'a>(entry: &str, word: &'a str) -> Option<&'a str> {
    let mut letters = entry.chars().peekable();
    let mut rest = word;
    while let Some(letter) = letters.next() {
        let beyond = rest.trim_start_matches(letter);
        let is_drawn_out = rest.len() - beyond.len() >= 3 * letter.len_utf8();
        while is_drawn_out && letters.next_if_eq(&letter).is_some() {}
        rest = if is_drawn_out { beyond } else { rest.strip_prefix(letter)? };
    }
    Some(rest)
}

/// Every way of reading the name as words: by its gaps, by its capitals, and with digits for letters.
fn words_of(name: &str) -> Vec<String> {
    let plain: String =
        name.nfkd().filter(|&c| !is_combining_mark(c) && !matches!(c, '\u{200c}' | '\u{200d}')).nfc().collect();
    let spelt: String = plain.chars().map(|c| "013457@$!".find(c).map_or(c, |at| b"oieastasi"[at].into())).collect();
    let before = [' '].into_iter().chain(plain.chars());
    let parted = plain
        .chars()
        .zip(before)
        .flat_map(|(c, before)| (before.is_lowercase() && c.is_uppercase()).then_some(' ').into_iter().chain([c]));
    let mut words = Vec::new();
    for reading in [parted.collect(), spelt, plain].map(|reading: String| reading.to_lowercase()) {
        let parts: Vec<&str> = reading.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty()).collect();
        // Letters set apart are one word.
        let is_letter = |part: &str| part.chars().count() == 1;
        words.extend(parts.chunk_by(|a, b| is_letter(a) && is_letter(b)).map(<[&str]>::concat));
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rude_names_are_caught_through_the_usual_disguises() {
        let names = "fuck|FuckYou|xXfuckerXx|f u c k|f.u.c.k|fuuuuck|sh1t|Sh!t|ＳＨＩＴ|a55hole|BigTits|tits69|Mr Penis|\
                     asssss|bítch|Hitler88|Gros Connard|Enculé|sale pute|씨발|씨1발|병신아|개새끼|ㅅㅂ";
        assert_eq!(names.split('|').filter(|name| !is_rude(name)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn ordinary_names_are_not() {
        let names = "Cassie|Dickens|Dick|Anaïs|Analia|Anna Lise|Hoffmann|Hancock|Scunthorpe|Kike|Phúc|Nigel|Fagan|Titus|\
                     Matsushita|Ikshita|Pornchanok|Penistone|Arsène|Assa|Wang|Bob|Conrad|Salopek|Fanny|Nazim|Давыдов|\
                     ნინო|승연|시현|김병수|O’Neil|Ada 2|R2-D2|Player 1|👩‍👩‍👧";
        assert_eq!(names.split('|').filter(|name| is_rude(name)).collect::<Vec<_>>(), [""; 0]);
    }
}
