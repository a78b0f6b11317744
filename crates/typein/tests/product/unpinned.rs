//! What the user is told when a program needs more than a free ROM's entry points.

use crate::support::{Scratch, assert_says};

/// Each machine, how BASIC calls an address, free RAM, a pinned routine, and an address past it.
const MACHINES: [(&str, &str, u16, u16, u16); 4] = [
    ("zx81", "RAND USR", 30000, 0x0A2A, 0x0A2B),
    ("spectrum", "RANDOMIZE USR", 40000, 0x0D6B, 0x0D6C),
    ("coco", "EXEC", 30000, 0xA928, 0xA929),
    ("vic20", "SYS", 828, 0xE55F, 0xE560),
];

fn notes(scratch: &Scratch, arguments: &str, listing: &str) -> String {
    scratch.write("a.bas", listing);
    scratch.write("keys", "wait 150\n");
    let line = format!("run --headless --no-port --script keys a.bas -m {arguments}");
    String::from_utf8(scratch.attempt(&line).stderr).unwrap()
}

/// Listings that call an address twice: from BASIC, by a call instruction, and by a jump.
fn callers(machine: &str, call: &str, ram: u16, target: u16) -> [String; 3] {
    let [low, high] = target.to_le_bytes();
    let routines: [&[u8]; 2] = match machine {
        "coco" => [&[0xBD, high, low, 0x39], &[0x7E, high, low]],
        "vic20" => [&[0x20, low, high, 0x60], &[0x4C, low, high]],
        _ => [&[0xCD, low, high, 0xC9], &[0xC3, low, high]],
    };
    let twice = |address: u16| format!("20 {call} {address}\n30 {call} {address}\n");
    let [by_call, by_jump] = routines.map(|code| {
        let poke = |(byte, n): (&u8, u16)| format!("{n} POKE {},{byte}\n", ram + n - 1);
        String::from_iter(code.iter().zip(1..).map(poke)) + &twice(ram)
    });
    [twice(target), by_call, by_jump]
}

#[test]
fn a_call_of_an_unpinned_address_is_told_once() {
    for (machine, call, ram, _, unpinned) in MACHINES {
        for listing in callers(machine, call, ram, unpinned) {
            let said = notes(&Scratch::new(), machine, &listing);
            assert_says(&said, &[&format!("${unpinned:04X}"), "original ROM"]);
            assert_eq!(said.matches("--rom").count(), 1, "{listing}{said}");
        }
    }
}

#[test]
fn pinned_calls_returns_and_interrupts_are_not_told() {
    for (machine, call, ram, pinned, _) in MACHINES {
        for listing in callers(machine, call, ram, pinned) {
            let said = notes(&Scratch::new(), machine, &(listing + "40 GOTO 20\n"));
            assert_eq!(said, "", "{machine}");
        }
    }
}

#[test]
fn nothing_is_told_of_the_users_own_rom() {
    let scratch = Scratch::new();
    scratch.typein("roms .");
    let mut rom = scratch.read("vic20-characters.rom");
    rom[0] ^= 1;
    scratch.write("own.rom", rom);
    let said = notes(&scratch, "vic20 --rom characters=own.rom", "10 SYS 58720\n");
    assert_says(&said, &["$E560"]);

    let mut rom = scratch.read("vic20-basic.rom");
    rom[0x9E] ^= 1;
    scratch.write("own.rom", rom);
    let said = notes(&scratch, "vic20 --rom basic=own.rom", "10 SYS 58720\n");
    assert_eq!(said, "");
}

#[test]
fn a_zx81_picture_of_the_roms_code_is_told() {
    // LD A,12; LD I,A; RET
    let pokes = [62, 12, 237, 71, 201].iter().zip(1..);
    let pokes = pokes.map(|(byte, n)| format!("{n} POKE {},{byte}\n", 29999 + n));
    let listing = String::from_iter(pokes) + "20 RAND USR 30000\n30 GOTO 30\n";
    let said = notes(&Scratch::new(), "zx81", &listing);
    assert_says(&said, &["draws", "$0C00", "--rom"]);
}
