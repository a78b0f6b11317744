//! Any recording is decoded or refused.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(tape) = typein_media::read_recording(data, None, &mut |_, _| {}) {
        tape.contents();
    }
});
