//! Boots a machine, puts a program into it and starts it, using only what every ROM has.

use typein_basic::Program;
use typein_cpu::z80;
use typein_machines::{AnyMachine, Cpu, Keys, Setup};
use typein_media::{File, Image, Kind, SpectrumSnapshot, Tape};
use typein_model::{Model, Video};

use crate::firmware::firmware;
use crate::load::file_of;
use crate::system::{MemoryAccess, coco, spectrum, vic20, zx81};
use crate::{Content, Error, Event, Loaded, Options, Result, Session, fit};

const MOST_BOOT_FRAMES: u32 = 600;
const MOST_START_FRAMES: u32 = 150;

impl Session {
    /// A machine with the program loaded and about to start. A tape that loads through its signal has only
    /// been set going; see [`Self::finish_loading`].
    pub fn start(loaded: &Loaded, options: &Options) -> Result<Self> {
        let mut session = match &loaded.content {
            Content::Snapshot(bytes) => {
                Self::from_snapshot(bytes).map_err(|error| loaded.fault(error))?
            }
            _ => Self::power_on(loaded, options)?,
        };
        session.cassette.is_slow = options.slow_tape;
        if options.records_tape {
            session.computer.bench_mut().deck.enable_recording();
        }
        match &loaded.content {
            Content::Snapshot(_) | Content::Image(Image::Cartridge(..)) => {}
            Content::Image(Image::Snapshot(snapshot)) => session.become_spectrum(snapshot),
            _ => session
                .boot_and_load(loaded, options.seed)
                .map_err(|error| loaded.fault(error))?,
        }
        session.arm_traps();
        Ok(session)
    }

    fn power_on(loaded: &Loaded, options: &Options) -> Result<Self> {
        let (model, standards) = (loaded.model, Video::of(loaded.model));
        let setup = Setup {
            model,
            ram: fit::ram_for(loaded, options.ram)?,
            video: options.video.unwrap_or(standards[0]),
        };
        if !standards.contains(&setup.video) {
            return Err(Error::new(format!(
                "the {model} is modelled with one television standard only"
            )));
        }
        let mut firmware = firmware(model, &options.roms)?;
        if let Content::Image(Image::Cartridge(_, segments)) = &loaded.content {
            firmware.cartridge.extend(
                segments
                    .iter()
                    .map(|(address, bytes)| (*address, bytes.as_slice())),
            );
        }
        Ok(Self::of(AnyMachine::new(setup, &firmware), setup))
    }

    fn boot_and_load(&mut self, loaded: &Loaded, seed: Option<u64>) -> Result<()> {
        if !self.boot() && !matches!(loaded.content, Content::Prompt) {
            return Err(Error::new(
                "the ROM shows no prompt, so nothing can be loaded",
            ));
        }
        self.cassette.seed = seed;
        self.plant_seed();
        match &loaded.content {
            Content::Listing(prepared) => {
                self.run_file(&file_of(&prepared.program, "", self.setup.ram))
            }
            Content::Image(Image::Tape(tape)) => self.run_tape(tape, loaded),
            Content::Image(Image::Binary { segments, start }) => {
                segments
                    .iter()
                    .for_each(|(address, bytes)| self.computer.set_bytes(*address, bytes));
                self.execute(*start)
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn plant_seed(&mut self) {
        if let Some(seed) = self.cassette.seed {
            self.system()
                .seed(&mut *self.computer, &mut fastrand::Rng::with_seed(seed));
        }
    }

    /// Runs until the prompt takes keys.
    fn boot(&mut self) -> bool {
        let is_ready = |session: &mut Self| match session.model() {
            Model::Zx81 => session.system().shows_cursor(session.machine()),
            Model::Spectrum => {
                let banner = session.system().row_text(session.machine(), 23);
                session.computer.word(spectrum::FRAMES) > 0
                    && banner.contains(char::is_alphanumeric)
            }
            Model::Coco | Model::Vic20 => session.report().is_some(),
        };
        let booted = self.run_until(MOST_BOOT_FRAMES, is_ready);
        // The ZX81 takes a key only after some frames with none.
        self.run_frames(if self.model() == Model::Zx81 { 6 } else { 1 });
        booted
    }

    fn run_tape(&mut self, tape: &Tape, loaded: &Loaded) -> Result<()> {
        let files = loaded.files()?;
        // Code that is saved over the system's own variables starts itself from within the ROM's loader.
        let goes_straight_in = |file: &&File| match (self.model(), file.kind) {
            (Model::Spectrum, _) | (_, Kind::Listing | Kind::Data) => false,
            (_, Kind::Code) => file.address >= 0x400,
            _ => true,
        };
        let first = files
            .first()
            .filter(goes_straight_in)
            .filter(|_| !self.cassette.is_slow && !tape.has_custom_signal());
        match first {
            Some(file) => {
                if tape.blocks.len() > file.last_block + 1 {
                    self.insert_tape(tape, Some(file.last_block))?;
                }
                self.run_file(file)
            }
            None => {
                self.insert_tape(tape, None)?;
                self.begin_loading(files.first())
            }
        }
    }

    fn run_file(&mut self, file: &File) -> Result<()> {
        if file.kind == Kind::Code {
            self.computer.set_bytes(file.address, &file.bytes);
            return file.start.map_or(Ok(()), |start| self.execute(start));
        }
        self.install(&file.bytes)?;
        match (self.model(), file.start) {
            (Model::Zx81, Some(_)) => {}
            (Model::Zx81, None) => {
                self.run_until(MOST_START_FRAMES, |session| session.report().is_some());
                self.run_program()?;
            }
            _ => self.run_program()?,
        }
        Ok(())
    }

    fn execute(&mut self, address: u16) -> Result<()> {
        self.computer.set_big_word(coco::EXEC_ADDRESS, address);
        self.enter("EXEC")
    }

    /// Runs the program in memory up to its first line, on a clear screen.
    pub(crate) fn run_program(&mut self) -> Result<()> {
        // A Sinclair program may keep its data in saved variables, which RUN would clear.
        let has_variables = self.computer.peek(self.computer.word(spectrum::VARS)) != 0x80;
        self.begin_line(match self.model() {
            Model::Zx81 => "GOTO 0",
            Model::Spectrum if has_variables => "CLS: GO TO 0",
            Model::Vic20 => "?\"{clr}\";:RUN",
            Model::Spectrum | Model::Coco => "RUN",
        })?;
        if !self.program().lines.is_empty() {
            self.run_to_event(MOST_START_FRAMES, |event| matches!(event, Event::Line(_)));
        }
        self.set_keys(Keys::NONE);
        if self.model() == Model::Coco {
            coco::clear_screen(&mut *self.computer);
        }
        Ok(())
    }

    /// Replaces the program in memory, at the prompt.
    pub(crate) fn replace_program(&mut self, program: &Program) -> Result<()> {
        let (mut bytes, room) = (
            file_of(program, "", self.setup.ram).bytes,
            fit::room(self.model(), self.setup.ram),
        );
        if bytes.len() > room.len() {
            return Err(Error::new(format!(
                "the program would be {} bytes too big",
                bytes.len() - room.len()
            )));
        }
        if self.model() == Model::Zx81 {
            // With the display file for its next line, it does not start.
            let offset = |variable: u16| usize::from(variable - zx81::FIRST_SAVED);
            bytes.copy_within(
                offset(zx81::D_FILE)..offset(zx81::D_FILE) + 2,
                offset(zx81::NXTLIN),
            );
        }
        self.install(&bytes)
    }

    /// Does what LOAD does with a program's bytes.
    fn install(&mut self, bytes: &[u8]) -> Result<()> {
        let (model, old) = (self.model(), self.system().program(self.machine()));
        if model == Model::Zx81 {
            return self.install_zx81(bytes);
        }
        let machine = &mut *self.computer;
        let end = old.start.wrapping_add(bytes.len() as u16);
        if model == Model::Spectrum {
            let above = machine.bytes(old.end..machine.word(spectrum::STKEND));
            machine.set_bytes(old.start, &[bytes, &above].concat());
            for pointer in spectrum::POINTERS
                .into_iter()
                .filter(|&pointer| machine.word(pointer) >= old.end)
                .collect::<Vec<_>>()
            {
                machine.set_word(
                    pointer,
                    machine
                        .word(pointer)
                        .wrapping_sub(old.end)
                        .wrapping_add(end),
                );
            }
            return Ok(());
        }
        let damaged = |offset| {
            Error::new(format!(
                "at offset {offset} of the program: the line is cut short"
            ))
        };
        let relinked = Program::from_bytes(model, bytes)
            .map_err(damaged)?
            .0
            .to_bytes(old.start);
        machine.set_bytes(old.start, bytes);
        machine.set_bytes(old.start, &relinked);
        let end = end.max(old.start.wrapping_add(relinked.len() as u16));
        if model == Model::Coco {
            [coco::VARIABLES, coco::ARRAYS, coco::ARRAYS_END]
                .into_iter()
                .for_each(|pointer| machine.set_big_word(pointer, end));
        } else {
            let pointers = [
                vic20::VARIABLES,
                vic20::ARRAYS,
                vic20::ARRAYS_END,
                vic20::LOAD_END,
            ];
            pointers
                .into_iter()
                .for_each(|pointer| machine.set_word(pointer, end));
        }
        Ok(())
    }

    /// The FAST statement has a known address, and returns to the interpreter as LOAD does. So FAST is entered,
    /// and where it would begin, memory is replaced and the CPU is sent to the end of LOAD.
    fn install_zx81(&mut self, image: &[u8]) -> Result<()> {
        self.begin_line("FAST")?;
        let kept = std::mem::take(&mut self.breakpoints);
        self.set_breakpoints([zx81::FAST]);
        let reached =
            (0..MOST_START_FRAMES).any(|_| self.advance() == Event::Breakpoint(zx81::FAST));
        self.set_breakpoints(kept);
        self.set_keys(Keys::NONE);
        if !reached {
            return Err(Error::new(
                "this ROM's FAST is not where the original's is; build a tape, and run it with --slow-tape",
            ));
        }
        self.computer.set_bytes(zx81::FIRST_SAVED, image);
        self.plant_seed();
        if let Cpu::Z80(cpu) = self.computer.cpu() {
            cpu.set_registers(&z80::Registers {
                pc: zx81::RESTORE_MODE,
                ..cpu.registers()
            });
        }
        Ok(())
    }

    fn become_spectrum(&mut self, snapshot: &SpectrumSnapshot) {
        let SpectrumSnapshot {
            main: [af, bc, de, hl],
            alternates,
            ix,
            iy,
            sp,
            pc,
            i,
            r,
            iff1,
            iff2,
            ..
        } = *snapshot;
        let (mode, rest) = (snapshot.interrupt_mode, z80::Registers::default());
        if let Cpu::Z80(cpu) = self.computer.cpu() {
            cpu.set_registers(&z80::Registers {
                af,
                bc,
                de,
                hl,
                alternates,
                ix,
                iy,
                sp,
                pc,
                i,
                r,
                iff1,
                iff2,
                mode,
                ..rest
            });
        }
        self.computer.set_bytes(0x4000, &snapshot.ram);
        self.computer.write_chip(0xFE, snapshot.border);
    }
}
