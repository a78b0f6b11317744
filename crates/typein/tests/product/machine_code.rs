//! Machine code of our own, from `tests/code`: exact pictures, custom loaders, cartridges and
//! snapshots.

use std::collections::BTreeSet;

use typein_testkit::tool_path;

use crate::support::{Scratch, assemble, assert_says};

#[test]
fn a_true_hi_res_program_draws_its_own_pixels() {
    let scratch = Scratch::new();
    let code: String = assemble("wrx.asm")
        .iter()
        .map(|byte| format!("\\{byte:02X}"))
        .collect();
    scratch.write(
        "wrx.bas",
        format!("1 REM {code}\n2 RAND USR 16514\n3 GOTO 3\n"),
    );
    scratch.play("wrx.bas --machine zx81", "wait 100\nscreenshot \"wrx.png\"");
    let (width, pixels) = scratch.picture("wrx.png");
    let is_black = |x: usize, y: usize| pixels[2 * y * width + 2 * x][0] < 128;
    // The bitmap's bytes are the sums of their addresses' two halves, and the whole of it lies
    // where text would.
    for (x, y) in (0..320).flat_map(|x| (0..240).map(move |y| (x, y))) {
        let inside = (32..288).contains(&x) && (24..216).contains(&y);
        let byte = |address: usize| (address + (address >> 8)) as u8;
        assert_eq!(
            is_black(x, y),
            inside && byte(0x6000 + (y - 24) * 32 + (x - 32) / 8) << (x % 8) >= 0x80,
            "at {x}, {y}"
        );
    }
}

#[test]
fn a_zx81_file_of_more_than_16k_gets_32k_and_room_for_its_stack() {
    const E_LINE: usize = 16404 - 16393;
    let scratch = Scratch::new();
    scratch.write("big.bas", "10 PRINT PEEK 16389;\" \";PEEK 36000\n");
    scratch.typein("build big.bas --machine zx81 -o big.p");
    // A string of 20000 bytes goes before the mark that ends the variables.
    let mut file = scratch.read("big.p");
    file.pop();
    file.extend([&[0x46, 0x20, 0x4E][..], &[42; 20000], &[0x80]].concat());
    let end = (16393 + file.len() as u16).to_le_bytes();
    for pointer in [E_LINE, E_LINE + 6, E_LINE + 8] {
        file[pointer..][..2].copy_from_slice(&end);
    }
    scratch.write("big.p", file);
    assert_says(&scratch.typein("run --headless big.p"), &["192 42"]);
    let refusal = scratch.refusal("run --headless big.p --ram 16k", 1);
    assert_says(&refusal, &["--ram 32k would fit"]);
}

/// A `.sna` that starts `code` at $8000.
fn snapshot_of(code: &[u8]) -> Vec<u8> {
    let mut file = vec![0; 27 + 0xC000];
    file[23..27].copy_from_slice(&[0xFE, 0x7F, 1, 0]);
    file[27 + 0x3FFF] = 0x80;
    file[27 + 0x4000..][..code.len()].copy_from_slice(code);
    file
}

/// Fuse starts and stops its tape by how a loader reads the port.
#[test]
fn our_rom_loads_a_tape_in_fuse() {
    let (Some(fuse), scratch) = (tool_path("fuse-sdl"), Scratch::new()) else {
        return;
    };
    scratch.write("loader.sna", snapshot_of(&assemble("loader.asm")));
    scratch.typein("roms .");
    scratch.typein("build sonar -o sonar.tap");
    let options = "--machine 48 --rom-48 spectrum.rom --no-sound --speed 1000000 --no-auto-load \
        --snapshot loader.sna --tape sonar.tap";
    let stops = "break 0x8002\ncommands 1\nexit 42\nend\nbreak time 0 if spectrum:frames>=5000\n\
        commands 2\nexit 1\nend";
    let mut command = scratch.command(fuse, options);
    command
        .args(["--debugger-command", stops])
        .env("HOME", scratch.path(""))
        .env("SDL_VIDEODRIVER", "dummy");
    assert_eq!(command.output().unwrap().status.code(), Some(42));
}

#[test]
fn border_stripes_fall_where_fuse_puts_them() {
    let scratch = Scratch::new();
    scratch.write("stripes.sna", snapshot_of(&assemble("stripes.asm")));
    scratch.typein("roms .");
    scratch.play("stripes.sna", "wait 20\nscreenshot \"ours.png\"");
    let colour = |pixel: [u8; 3]| pixel.map(|part| part > 64);
    let (width, pixels) = scratch.picture("ours.png");
    let ours: Vec<_> = (0..320 * 240)
        .map(|at| colour(pixels[at / 320 * 2 * width + at % 320 * 2]))
        .collect();
    assert_eq!(BTreeSet::from_iter(&ours).len(), 8);

    let (Some(xvfb), Some(_), Some(_)) = (
        tool_path("xvfb-run"),
        tool_path("fuse-sdl"),
        tool_path("import"),
    ) else {
        return;
    };
    // Fuse cannot save a picture by itself, so its window is photographed until it is steady.
    let steps = "fuse-sdl --machine 48 --rom-48 spectrum.rom --no-sound --no-statusbar \
        --graphics-filter normal --snapshot stripes.sna &
        for try in $(seq 100); do
          sleep 0.3; import -window root -crop 320x240+0+0 -strip PNG24:new.png
          [ $(identify -format %k new.png) -ge 8 ] && cmp -s new.png fuse.png && break; cp \
              new.png fuse.png
        done; kill $!";
    let mut command = scratch.command(xvfb, "-a -s");
    // Without -noreset the server restarts whenever it has no client, and Fuse may come at that
    // moment.
    command
        .args(["-noreset -screen 0 320x240x24", "sh", "-c", steps])
        .env("HOME", scratch.path(""))
        .env("SDL_VIDEODRIVER", "x11");
    typein_testkit::output_of(&mut command);
    let theirs: Vec<_> = scratch
        .picture("fuse.png")
        .1
        .into_iter()
        .map(colour)
        .collect();
    let different: Vec<_> = (0..ours.len())
        .filter(|&at| ours[at] != theirs[at])
        .map(|at| (at % 320, at / 320))
        .collect();
    assert!(
        different.is_empty(),
        "{} pixels differ: {:?}",
        different.len(),
        &different[..different.len().min(60)]
    );
}

#[test]
fn z80_snapshots_of_each_version_load() {
    let scratch = Scratch::new();
    scratch.write("stripes.sna", snapshot_of(&assemble("stripes.asm")));
    let script = "wait 20\nscreenshot \"shot.png\"";
    scratch.play("stripes.sna", script);
    let expected = scratch.read("shot.png");
    let mut first_version = [&[0; 30][..], &scratch.read("stripes.sna")[27..]].concat();
    first_version[6..10].copy_from_slice(&[0x00, 0x80, 0x00, 0x80]);
    scratch.write("first.z80", first_version);
    for name in ["first.z80"].into_iter().chain(
        scratch
            .tool("snapconv", "stripes.sna third.z80")
            .map(|_| "third.z80"),
    ) {
        scratch.play(name, script);
        assert!(scratch.read("shot.png") == expected, "{name}");
    }
}

#[test]
fn a_custom_loader_reads_turbo_tone_pulse_and_loop_blocks() {
    let scratch = Scratch::new();
    let code: String = assemble("turbo.asm")
        .iter()
        .map(|byte| format!("\\{{{byte}}}"))
        .collect();
    let listing = format!(
        "1 REM {code}\n2 FOR n=0 TO 99: POKE 40000+n,PEEK (23760+n): NEXT n\n\
         3 PRINT USR 40000;\" \";USR 40000\n"
    );
    scratch.write("loader.bas", listing);
    scratch.typein("build loader.bas --machine spectrum -o loader.tzx");
    let words = |words: &[u16]| {
        words
            .iter()
            .flat_map(|word| word.to_le_bytes())
            .collect::<Vec<u8>>()
    };
    let blocks: [&[&[u8]]; 8] = [
        &[&[0x30, 2], b"hi"],
        &[
            &[0x11],
            &words(&[2000, 400, 400, 400, 1000, 3000]),
            &[8, 200, 0, 2, 0, 0, 0x30, 0x39],
        ],
        &[&[0x24], &words(&[3])],
        &[&[0x12], &words(&[2000, 1000])],
        &[&[0x25]],
        &[&[0x13, 2], &words(&[400, 400])],
        &[
            &[0x14],
            &words(&[400, 1000]),
            &[8, 0, 0, 2, 0, 0, 0xD4, 0x31],
        ],
        &[&[0x20], &words(&[100])],
    ];
    scratch.write(
        "turbo.tzx",
        [scratch.read("loader.tzx"), blocks.concat().concat()].concat(),
    );
    assert_says(
        &scratch.typein("list turbo.tzx"),
        &["# note: hi", "# a custom loader's signal"],
    );
    assert_says(
        &scratch.refusal("build turbo.tzx -o plain.tap", 1),
        &["custom loader"],
    );
    scratch.typein("build turbo.tzx -o turbo.wav");
    scratch.typein("build turbo.wav -o again.tzx");
    for image in ["turbo.tzx", "turbo.wav", "again.tzx"] {
        assert_says(
            &scratch.typein(&format!("run --headless {image}")),
            &["12345 54321"],
        );
    }
}

#[test]
fn cartridges_and_machine_code_files_start_themselves() {
    let scratch = Scratch::new();
    let (coco, vic) = (
        assemble("coco-cartridge.asm"),
        assemble("vic20-cartridge.asm"),
    );
    scratch.write("game.ccc", &coco);
    scratch.write(
        "game.bin",
        [
            &[0, 0, coco.len() as u8, 0x30, 0][..],
            &coco,
            &[0xFF, 0, 0, 0x30, 0],
        ]
        .concat(),
    );
    scratch.typein("build game.bin -o game.cas");
    scratch.write("game.a0", &vic);
    scratch.write("game.prg", [&[0x00, 0xA0][..], &vic].concat());
    for image in [
        "game.ccc",
        "game.bin",
        "game.cas",
        "game.cas --slow-tape",
        "game.a0",
        "game.prg",
    ] {
        assert_says(&scratch.play(image, "wait \"CARTRIDGE\""), &["CARTRIDGE"]);
    }
}
