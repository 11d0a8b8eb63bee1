//! The packs that come with the server. Each language's are its own, and no translation of another's.

use super::pack::Kind;

macro_rules! files {
    ($($language:literal),*) => {
        [$(($language, [
            include_str!(concat!("../../packs/", $language, "/quiz.csv")),
            include_str!(concat!("../../packs/", $language, "/parrot.txt")),
            include_str!(concat!("../../packs/", $language, "/sketch.txt")),
        ])),*]
    };
}

/// In the order of [`Kind`].
const FILES: [(&str, [&str; 3]); 3] = files!("en", "fr", "ko");

/// The file of the pack of this `kind` in `language`, such as `fr`.
pub fn built_in(kind: Kind, language: &str) -> Option<&'static str> {
    FILES.iter().find(|(own, _)| *own == language).map(|(_, files)| files[kind as usize])
}
