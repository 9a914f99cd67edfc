#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| thymos_fuzz::scene(input));
