//! The printer and the drive, media that are put in, and the parts that a program asks for.

use typein_media::{Disk, Tape};

use super::state::Session;
use crate::error::{Error, Result};
use crate::load::Loaded;
use crate::medium::Medium;
use crate::notice::Notice;
use crate::options::Options;
use crate::paper::Paper;
use crate::system::WithoutPrinter;

/// A ROM may listen for this long after the last block of a load that has gone well.
const FRAMES_TO_END_A_LOAD: u32 = 30;

impl Session {
    /// Plugs in what the program comes with and what the user has asked for.
    pub(super) fn plug_in(&mut self, loaded: &Loaded, options: &Options) -> Result<()> {
        let is_needed = match self.system().facts().without_printer {
            WithoutPrinter::GoesOn => false,
            WithoutPrinter::Fails => !options.is_bare,
            WithoutPrinter::Waits => true,
        };
        self.devices.keeps_paper = options.keeps_paper;
        self.machine.bench_mut().printer.is_connected |= options.keeps_paper || is_needed;
        self.devices.shelf.clone_from(&loaded.shelf);
        if self.system().facts().has_drive {
            self.devices.is_shelf_in_drive =
                loaded.disk.is_none() && loaded.shelf.is_some() && !options.is_bare;
            let blank = Some(Disk::blank(loaded.model, loaded.name()));
            let blank = blank.filter(|_| self.devices.is_shelf_in_drive);
            if let Some(disk) = loaded.disk.as_ref().or(blank.as_ref()) {
                self.machine.bench_mut().drive.insert(disk);
            }
        }
        for medium in &options.media {
            self.check_medium(medium)?;
            match medium {
                Medium::Tape(tape) => self.devices.next_tape = Some(tape.clone()),
                Medium::Disk(_) => self.insert(medium)?,
            }
        }
        Ok(())
    }

    fn check_medium(&self, medium: &Medium) -> Result<()> {
        let (model, own) = (self.model(), medium.model());
        match medium {
            _ if own != model => Err(Error::new(format!(
                "this is for the {own}, not the {model}"
            ))),
            Medium::Disk(_) if !self.system().facts().has_drive => Err(Error::new(format!(
                "the {model} has no drive here, but a program can be run from its disk"
            ))),
            _ => Ok(()),
        }
    }

    /// Puts a tape into the deck or a disk into the drive, and starts nothing.
    pub fn insert(&mut self, medium: &Medium) -> Result<()> {
        self.check_medium(medium)?;
        match medium {
            Medium::Tape(tape) => self.insert_tape(tape, None)?,
            Medium::Disk(disk) => {
                self.devices.is_shelf_in_drive = false;
                self.machine.bench_mut().drive.insert(disk);
            }
        }
        Ok(())
    }

    /// Connects the printer, for a host that shows its paper.
    pub fn keep_paper(&mut self) {
        self.devices.keeps_paper = true;
        self.machine.bench_mut().printer.is_connected = true;
    }

    /// A number that changes whenever something is printed; 0 while the paper is blank.
    pub fn paper_used(&self) -> usize {
        self.machine.bench().printer.paper.len()
    }

    pub fn paper(&self) -> Paper {
        let machine = self.machine();
        self.system().paper(machine, &machine.bench().printer.paper)
    }

    pub fn tear_off_paper(&mut self) {
        self.machine.bench_mut().printer.paper.clear();
    }

    /// Whether a tape or a disk is being read or written.
    pub fn is_transferring(&self) -> bool {
        self.is_tape_moving() || self.machine.bench().drive.is_working()
    }

    /// To be done after each frame.
    pub(super) fn tend_devices(&mut self) {
        let printer = &self.machine.bench().printer;
        let has_printed = printer.was_missed || !printer.paper.is_empty();
        if has_printed && !self.devices.keeps_paper && !self.devices.has_told_of_paper {
            self.devices.has_told_of_paper = true;
            self.notices.push(Notice::PaperMissed);
        }
        self.stock_drive();
        let is_used_up = !self.is_starting && self.is_tape_used_up();
        if let Some(tape) = self.devices.next_tape.take_if(|_| is_used_up) {
            return self.change_tape(Ok(tape));
        }
        let deck = &self.machine.bench().deck;
        let is_unanswered = is_used_up && (deck.is_listened_to() || deck.motor_runs());
        let frames = &mut self.devices.frames_unanswered;
        *frames = if is_unanswered {
            frames.saturating_add(1)
        } else {
            0
        };
        if *frames >= FRAMES_TO_END_A_LOAD {
            self.find_part();
        }
    }

    pub(super) fn is_tape_used_up(&self) -> bool {
        self.cassette
            .next_block(&self.machine.bench().deck)
            .is_none()
    }

    fn stock_drive(&mut self) {
        let devices = &self.devices;
        if let Some(shelf) = devices.shelf.as_ref().filter(|_| devices.is_shelf_in_drive) {
            let drive = &mut self.machine.bench_mut().drive;
            for pattern in drive.sought() {
                let files = shelf.disk_files(&pattern, self.setup.ram);
                files.into_iter().for_each(|file| drive.add(file));
            }
        }
    }

    /// Puts in the file that the running statement is loading.
    pub(super) fn find_part(&mut self) {
        let Some(name) = self.scene().name_being_loaded() else {
            return;
        };
        // Each LOAD is answered once.
        let request = (self.scene().visits.latest.count, name.clone());
        if self.devices.answered.replace(request.clone()) == Some(request) {
            return;
        }
        let shelf = self.devices.shelf.as_ref();
        match shelf.and_then(|shelf| shelf.tape(name.trim(), self.model(), self.setup.ram)) {
            Some(tape) => self.change_tape(tape.map(|tape| named(tape, &name))),
            None => self.notices.push(Notice::PartMissing { name, cause: None }),
        }
    }

    fn change_tape(&mut self, tape: Result<Tape>) {
        if let Err(error) = tape.and_then(|tape| self.insert_tape(&tape, None)) {
            let name = self.scene().name_being_loaded().unwrap_or_default();
            let cause = Some(error.to_string());
            self.notices.push(Notice::PartMissing { name, cause });
        }
    }
}

/// The tape with a file that has exactly this name, since a ROM minds the letters' case.
fn named(mut tape: Tape, name: &str) -> Tape {
    let files = tape.contents().files;
    let alike = files
        .iter()
        .find(|file| file.name.trim().eq_ignore_ascii_case(name.trim()));
    if let Some(file) = alike
        .or(files.first())
        .filter(|file| !name.is_empty() && file.name != name)
    {
        tape.rename(file, name);
    }
    tape
}
