//! What the ZX81's NMIs cost a running program.

use typein_machines::{AnyMachine, Cpu, Firmware, Setup, Stop};
use typein_model::Model;

#[test]
fn wait_takes_14_clocks_of_every_line() {
    const LOOP_CLOCKS: u32 = 6 + 19 + 19 + 12;
    const LEFT_OF_A_LINE: u32 = 207 - 11 - 14 - 10;

    // ld sp,$4100; out ($FE),a; then inc bc; ex (sp),hl; ex (sp),hl; jr back. The NMI is a RET.
    let program: &[u8] = &[0x31, 0, 0x41, 0xD3, 0xFE, 0x03, 0xE3, 0xE3, 0x18, 0xFB];
    let firmware = Firmware {
        roms: vec![(0, program), (0x66, &[0xC9])],
        ..Firmware::default()
    };
    let mut machine = AnyMachine::new(Setup::usual(Model::Zx81), &firmware);
    let mut count_after = |frames| {
        for _ in 0..frames {
            while machine.run() != Stop::FrameEnd {}
        }
        let Cpu::Z80(cpu) = machine.cpu() else {
            unreachable!()
        };
        cpu.registers().bc
    };
    let before = count_after(1);
    let rounds = u32::from(count_after(10).wrapping_sub(before));
    assert!(
        rounds.abs_diff(3100 * LEFT_OF_A_LINE / LOOP_CLOCKS) <= 1,
        "{rounds}"
    );
}
