//! Fuzzes replay files.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| blob_island::fuzzing::replay(data));
