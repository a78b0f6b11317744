//! Any text is read as a script or refused.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    typein_runner::script::Script::parse("a.test".as_ref(), text).ok();
});
