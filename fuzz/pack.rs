//! Fuzzes packs of words, prompts and questions.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| blob_island::fuzzing::pack(data));
