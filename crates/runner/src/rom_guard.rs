//! Notices when a program relies on more of a free ROM than its entry points.

use std::ops::RangeInclusive;

use typein_machines::{Machine, Traps};

use crate::firmware::{free_rom_in, labels};
use crate::notice::Notice;
use crate::processor;
use crate::system::{Socket, System};

/// In each free ROM, the return instruction by which USR, SYS or EXEC enters its routine.
const CALLER: &str = "call_machine_code";
/// A machine that is starting may show anything.
const FRAMES_OF_DRAWING: u32 = 50;

pub(crate) struct RomGuard {
    system: &'static dyn System,
    pins: &'static [u16],
    caller: Option<u16>,
    frames_drawn: u32,
    /// It has had its one say, or has found other ROMs than the free ones.
    is_done: bool,
}

fn addresses(socket: &Socket) -> RangeInclusive<u16> {
    socket.address..=socket.address + (socket.size - 1) as u16
}

impl RomGuard {
    pub fn new(system: &'static dyn System) -> Self {
        let rom = typein_roms::named(system.facts().sockets[0].rom);
        let caller = rom.and_then(|rom| labels(rom).find(|(_, name)| *name == CALLER));
        Self {
            system,
            pins: rom.map_or(&[], |rom| rom.pins),
            caller: caller.map(|(address, _)| address),
            frames_drawn: 0,
            is_done: false,
        }
    }

    fn roms(&self) -> impl Iterator<Item = RangeInclusive<u16>> {
        self.system.facts().sockets.iter().map(addresses)
    }

    /// Where [`Self::on_call`] wants the CPU stopped.
    pub fn caller(&self) -> Option<u16> {
        self.caller.filter(|_| !self.is_done)
    }

    pub fn arm(&self, traps: &mut Traps) {
        match (self.is_done, traps.has_fence()) {
            (true, true) => traps.remove_fence(),
            (false, false) => {
                let in_ram = self.system.rom_code_in_ram().iter().cloned();
                traps.set_fence(&Vec::from_iter(self.roms().chain(in_ram)), self.pins);
            }
            _ => {}
        }
    }

    /// BASIC is about to call a routine that the program has named.
    pub fn on_call(&mut self, machine: &mut dyn Machine) -> Option<Notice> {
        let address = processor::return_address(machine);
        self.judge_call(address, machine)
    }

    /// The program's own code has passed to the ROM's, at no pin.
    pub fn on_trespass(&mut self, address: u16, machine: &mut dyn Machine) -> Option<Notice> {
        if processor::has_returned(machine) {
            return None;
        }
        self.judge_call(address, machine)
    }

    pub fn on_frame(&mut self, machine: &mut dyn Machine) -> Option<Notice> {
        let Some(address) = self.system.code_drawn_with(machine) else {
            self.frames_drawn = 0;
            return None;
        };
        self.frames_drawn = self.frames_drawn.saturating_add(1);
        let notice = Notice::DrawsWithRom { address };
        (self.frames_drawn == FRAMES_OF_DRAWING).then(|| self.tell(notice, machine))?
    }

    fn judge_call(&mut self, address: u16, machine: &dyn Machine) -> Option<Notice> {
        let is_in_rom = self.roms().any(|rom| rom.contains(&address));
        let is_unpinned = is_in_rom && self.pins.binary_search(&address).is_err();
        is_unpinned.then(|| self.tell(Notice::UnpinnedCall { address }, machine))?
    }

    fn tell(&mut self, notice: Notice, machine: &dyn Machine) -> Option<Notice> {
        if std::mem::replace(&mut self.is_done, true) {
            return None;
        }
        free_rom_in(self.system.facts().model, machine).map(|_| notice)
    }
}
