//! Picture and sound, and desktops that lack something.

use std::collections::HashMap;

use typein_runner::capture::pitch;
use typein_testkit::tool_path;

use crate::MACHINES;
use crate::desk::Desk;

const RATE: usize = 48_000;

fn shares(pixels: &[[u8; 3]]) -> HashMap<[u8; 3], usize> {
    let mut counts = HashMap::new();
    pixels
        .iter()
        .for_each(|pixel| *counts.entry(*pixel).or_default() += 1);
    counts
}

#[test]
fn the_picture_is_the_screenshot_pixel_for_pixel_with_and_without_a_gpu_driver() {
    let Some(mut desk) = Desk::new() else { return };
    desk.write("still.bas", "10 PRINT \"CRISP\"\n20 GOTO 20\n");
    let desks = MACHINES
        .map(|machine| (machine, false, 1))
        .into_iter()
        .chain([("spectrum", true, 1), ("coco", false, 2)]);
    for (index, (machine, has_gpu_driver, scale)) in desks.enumerate() {
        desk.has_gpu_driver = has_gpu_driver;
        desk.scale = scale;
        desk.open(&format!(
            "run still.bas --machine {machine} --save-to {index}"
        ));
        desk.wait_for_text("CRISP");
        let shot = format!("{index}/still.png");
        desk.until("the same colours in the same shares", || {
            desk.keys("F12");
            desk.wait_for_file(&shot);
            let saved = desk
                .command("convert")
                .args([&shot, "-depth", "8", "rgb:-"])
                .output()
                .unwrap()
                .stdout;
            std::fs::remove_file(desk.path(&shot)).unwrap();
            let saved = shares(saved.as_chunks().0);
            let shown = shares(&desk.pixels());
            // A screenshot is twice the machine's size; the window is 3 times, or on HiDPI 4 times.
            let area = if scale == 1 { 9 } else { 16 };
            let is_shown = |(colour, count): (&[u8; 3], &usize)| match machine {
                "vic20" => shown
                    .get(colour)
                    .is_some_and(|own| own * 4 > count * area * 2 / 3),
                _ => shown.get(colour).is_some_and(|own| own * 4 == count * area),
            };
            (saved.len() > 1 && saved.iter().all(is_shown)).then_some(())
        });
        desk.quit();
    }
}

#[test]
fn beep_sound_and_a_voice_have_their_pitch() {
    let Some((mut desk, pv)) = Desk::new().zip(tool_path("pv")) else {
        return;
    };
    let tones = [
        ("spectrum", "10 BEEP 9,9\n20 GOTO 10\n", 440.0),
        (
            "coco",
            "10 SOUND 89,200\n20 GOTO 10\n",
            44_400.0 / (261.0 - 89.0),
        ),
        (
            "vic20",
            "10 POKE 36878,15:POKE 36876,200\n20 GOTO 20\n",
            1_022_727.0 / 64.0 / 55.0,
        ),
    ];
    for (machine, listing, hertz) in tones {
        let file = format!("|{} -qL {} -B 4096 >{machine}.raw", pv.display(), RATE * 8);
        desk.write(
            "alsa.conf",
            format!("pcm.!default {{ type file; slave.pcm {{ type null }}; file \"{file}\" }}"),
        );
        desk.write("tone.bas", listing);
        desk.open(&format!("run tone.bas --machine {machine}"));
        // A busy computer leaves gaps, so the pitch is the median of short stretches.
        let mut pitches = desk.until("two seconds of sound", || {
            let bytes = std::fs::read(desk.path(&format!("{machine}.raw"))).ok()?;
            let left: Vec<f32> = bytes
                .as_chunks()
                .0
                .iter()
                .step_by(2)
                .map(|sample| f32::from_le_bytes(*sample))
                .collect();
            let pitches: Vec<f64> = left
                .chunks_exact(RATE / 20)
                .filter_map(|stretch| pitch(stretch, RATE as u32))
                .collect();
            (pitches.len() >= 40).then_some(pitches)
        });
        desk.quit();
        pitches.sort_by(f64::total_cmp);
        let heard = pitches[pitches.len() / 2];
        eprintln!("{machine}: {heard:.2} Hz");
        assert!(
            (heard / hertz - 1.0).abs() < 0.01,
            "{machine}: {heard} Hz, not {hertz}"
        );
    }
}

#[test]
fn with_no_sound_card_nothing_is_said_of_it() {
    let Some(mut desk) = Desk::new() else { return };
    desk.write("tone.bas", "10 BEEP .1,9\n20 PRINT 111*111\n");
    desk.open("run tone.bas --machine spectrum");
    desk.wait_for_text("12321");
    desk.quit();
    assert!(
        !desk.read("stderr").contains("ALSA"),
        "{}",
        desk.read("stderr")
    );
}

#[test]
fn with_no_display_it_names_headless() {
    let mut typein = std::process::Command::new(env!("CARGO_BIN_EXE_typein"));
    typein
        .args(["run", "--machine", "zx81"])
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    let output = typein.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(
        (output.status.code(), message.lines().count()),
        (Some(1), 1),
        "{message}"
    );
    assert!(
        message.contains("no display") && message.contains("--headless"),
        "{message}"
    );
}

#[test]
fn a_window_that_is_resized_while_the_gpu_draws_goes_on() {
    let Some(mut desk) = Desk::new() else { return };
    desk.has_gpu_driver = true;
    desk.write("busy.bas", "10 PRINT RND(9);:GOTO 10\n");
    desk.open("run busy.bas --machine coco");
    desk.wait_for_text("9");
    (0..60).for_each(|step| desk.resize(500 + 7 * step, 900 - 5 * step));
    desk.resize(640, 536);
    let status_bar = [0x1C, 0x1F, 0x27];
    desk.until("the new size", || {
        (desk.pixels().get(640 * 536 - 1) == Some(&status_bar)).then_some(())
    });
    desk.quit();
}
