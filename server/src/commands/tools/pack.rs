//! `pack`: checks a host's own words, prompts or questions.

use std::path::Path;

use blob_island::packs::{self, Kind, Pack};

use super::{read_input, say};

pub fn check_pack(kind: Kind, file: &Path) -> Result<(), String> {
    let (name, bytes) = read_input(file, packs::LARGEST_FILE as u64)?;
    let pack = Pack::read(kind, &bytes).map_err(|why| format!("{name} is not a pack: {why}"))?;
    pack.left_out.iter().for_each(|part| eprintln!("blob-island: in {name}, {part}"));
    say(serde_json::to_string(&pack).expect("a pack is plain JSON"))
}

pub fn print_built_in_pack(kind: Kind, language: &str) -> Result<(), String> {
    let file =
        packs::built_in(kind, language).ok_or_else(|| format!("there is no pack in {language:?}; try en, fr or ko"))?;
    say(file.trim_end().into())
}
