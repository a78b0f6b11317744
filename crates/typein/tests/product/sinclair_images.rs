//! Starting what other emulators and other ROMs have saved of a ZX81 or a Spectrum.

use crate::support::Scratch;

const ERR_SP: usize = 23613;
const STATEMENT_DONE: u16 = 0x1B76;
const USR_RETURNS: u16 = 0x2D2B;
const INTERRUPT: u16 = 0x0038;
/// Stands for an address inside another ROM. Ours has only $FF there, and would never come back.
const FOREIGN: u16 = 0x3A00;

/// A Spectrum's memory, with a stack that the test makes up.
struct Spectrum {
    scratch: Scratch,
    memory: Vec<u8>,
    sp: u16,
}

impl Spectrum {
    fn after(listing: &str, script: &str) -> Self {
        let scratch = Scratch::new();
        scratch.write("p.bas", listing);
        let script = format!("{script}\ndump-memory \"memory\"");
        scratch.play("p.bas --machine spectrum", &script);
        let memory = scratch.read("memory");
        let sp = u16::from_le_bytes([memory[ERR_SP], memory[ERR_SP + 1]]);
        Self {
            scratch,
            memory,
            sp,
        }
    }

    fn poke(&mut self, address: usize, bytes: &[u8]) {
        self.memory[address..][..bytes.len()].copy_from_slice(bytes);
    }

    fn push(&mut self, words: &[u16]) {
        for word in words {
            self.sp -= 2;
            self.poke(self.sp.into(), &word.to_le_bytes());
        }
    }

    /// As an editor does, to catch errors.
    fn nest_handler(&mut self) {
        let former = u16::from_le_bytes([self.memory[ERR_SP], self.memory[ERR_SP + 1]]);
        self.push(&[former, FOREIGN]);
        self.poke(ERR_SP, &self.sp.to_le_bytes());
    }

    /// The last screen, and the warnings. As in any `.sna`, PC is on top of the stack.
    fn resume(mut self, bc: u16, script: &str) -> (String, String) {
        self.memory.drain(..0x4000 - 27);
        self.memory[..27].fill(0);
        self.poke(13, &bc.to_le_bytes());
        self.poke(15, &23610_u16.to_le_bytes());
        self.poke(23, &self.sp.to_le_bytes());
        self.poke(25, &[1]);
        self.scratch.write("p.sna", &self.memory);
        self.scratch.write("keys", script);
        let output = self.scratch.attempt("run --headless --script keys p.sna");
        let [screen, said] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        assert!(output.status.success(), "{screen}{said}");
        (screen, said)
    }

    fn expect(self, bc: u16, script: &str, text: &str) {
        let (screen, said) = self.resume(bc, script);
        assert!(screen.contains(text), "{screen}");
        assert_eq!(said, "");
    }
}

#[test]
fn a_statement_in_a_subroutine_is_run_again() {
    let listing = "10 LET n=0: GO SUB 30: PRINT \"n=\";n\n20 STOP\n\
                   30 LET n=n+1: IF n THEN PAUSE 20: LET n=n+10: RETURN";
    let mut spectrum = Spectrum::after(listing, "wait 10");
    spectrum.push(&[STATEMENT_DONE, FOREIGN, FOREIGN, INTERRUPT]);
    spectrum.expect(0, "wait end", "n=11");
}

#[test]
fn a_pause_goes_on_with_the_frames_that_are_left() {
    let mut spectrum = Spectrum::after("10 PAUSE 5000: PRINT \"done\"", "wait 10");
    spectrum.push(&[STATEMENT_DONE, 0x1F3E, INTERRUPT]);
    spectrum.expect(5, "wait 20", "done");
}

#[test]
fn input_asks_again() {
    let mut spectrum = Spectrum::after("10 INPUT \"age\";a: PRINT a*2", "wait key");
    spectrum.push(&[STATEMENT_DONE, FOREIGN]);
    spectrum.nest_handler();
    spectrum.push(&[FOREIGN, INTERRUPT]);
    spectrum.expect(0, "wait 10\ntype \"21\\n\"\nwait end", "42");
}

#[test]
fn the_prompt_takes_a_command() {
    let mut spectrum = Spectrum::after("10 LET a=6", "wait end");
    spectrum.nest_handler();
    spectrum.push(&[FOREIGN, INTERRUPT]);
    spectrum.expect(0, "wait 10\nenter \"PRINT a*7\"\nwait 20", "42");
}

const CODE: u16 = 40000;

/// Inside a USR whose code has called `routine`, and returns after it.
fn in_usr(routine: u16) -> Spectrum {
    let listing = "10 POKE 40000,24: POKE 40001,254: LET a=1+USR 40000: PRINT \"a=\";a";
    let mut spectrum = Spectrum::after(listing, "wait 10");
    let [low, high] = routine.to_le_bytes();
    spectrum.poke(CODE.into(), &[0xCD, low, high, 0x01, 41, 0, 0xC9]);
    spectrum.push(&[STATEMENT_DONE, FOREIGN, FOREIGN, USR_RETURNS, CODE + 3]);
    spectrum
}

#[test]
fn usr_returns_into_its_expression() {
    let mut spectrum = in_usr(FOREIGN);
    spectrum.push(&[INTERRUPT]);
    spectrum.expect(0, "wait 20", "a=42");
}

#[test]
fn code_goes_on_from_the_beeper_and_the_key_scan() {
    for inside in [0x03D6, 0x02AE] {
        let mut spectrum = in_usr(FOREIGN);
        spectrum.push(&[inside]);
        spectrum.expect(0, "wait 20", "a=42");
    }
}

#[test]
fn code_goes_on_from_the_interrupts_key_scan() {
    let mut spectrum = in_usr(FOREIGN);
    spectrum.push(&[0, 0, 0, 0, 0x004D, 0x02C2, 0x02AE]);
    spectrum.expect(0, "wait 20", "a=42");
}

#[test]
fn code_inside_another_routine_gets_a_warning() {
    let mut spectrum = in_usr(0x0D6B);
    spectrum.push(&[FOREIGN, FOREIGN, INTERRUPT]);
    let (screen, said) = spectrum.resume(0, "wait 20");
    assert!(screen.contains("a=42"), "{screen}");
    assert!(said.contains("$3A00") && said.contains("--rom"), "{said}");
}

/// Runs a ZX81's program with these system variables changed.
fn zx81_with(listing: &str, changes: &[(usize, &[u8])], script: &str) -> String {
    let scratch = Scratch::new();
    scratch.write("p.bas", listing);
    scratch.typein("build p.bas --machine zx81 -o p.p");
    let mut image = scratch.read("p.p");
    for (address, bytes) in changes {
        image[address - 16393..][..bytes.len()].copy_from_slice(bytes);
    }
    scratch.write("p.p", image);
    scratch.play("p.p", script)
}

const VERSN: usize = 16393;
const D_FILE: usize = 16396;
const CDFLAG: usize = 16443;

#[test]
fn a_zx81_program_saved_in_fast_starts_in_fast() {
    let screen = zx81_with(
        "10 PRINT \"MODE \";PEEK 16443",
        &[(CDFLAG, &[0])],
        "wait end",
    );
    assert!(screen.contains("MODE 0"), "{screen}");
}

#[test]
fn a_zx81_program_starts_whatever_its_other_variables_hold() {
    // From CH_ADD to MEM, none is needed.
    let changes = [(VERSN, &[38][..]), (16406, &[0xC9; 11])];
    let screen = zx81_with("10 PRINT 6*7", &changes, "wait end");
    assert!(screen.contains("42"), "{screen}");
}

#[test]
fn a_zx81_program_with_no_display_file_reaches_its_code() {
    let changes = [(CDFLAG, &[0][..]), (D_FILE, &[0, 0])];
    let listing = "10 POKE 16507,24\n20 POKE 16508,254\n30 RAND USR 16507";
    zx81_with(listing, &changes, "wait 10\nexpect memory 16507 24 254");
}
