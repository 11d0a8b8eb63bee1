//! Fuzzes what clients send to a room.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| blob_island::fuzzing::messages(data));
