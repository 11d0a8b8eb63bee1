//! Fuzzes typed names and codes.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| blob_island::fuzzing::typed(data));
