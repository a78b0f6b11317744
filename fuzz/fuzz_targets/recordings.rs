//! Any WAV file is decoded or refused.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(tape) = typein_media::read_wav(data, None) {
        tape.files().ok();
    }
});
