//! The VIC-20's self-checking programs, here and in MAME. A rule is a label in the program.

use std::collections::BTreeMap;

use typein_machines::Setup;
use typein_model::Model;
use typein_testkit::Mame;

use crate::program::Program;

const GREEN: u8 = 0x5D;
const RECORDS_LENGTH: u16 = 2 + 4 * 255;

/// Each broken rule, with what its checks found and expected.
fn broken_rules(program: &Program, memory: &[u8]) -> BTreeMap<String, Vec<(u8, u8)>> {
    let [count, is_done, records @ ..] = memory else {
        panic!("there are no records");
    };
    assert!(*is_done == 1 && *count > 0, "the program has not finished");
    let mut broken = BTreeMap::<_, Vec<_>>::new();
    for &[found, expected, low, high] in &records.as_chunks().0[..usize::from(*count)] {
        let check = u16::from_le_bytes([low, high]);
        let (_, rule) = program
            .labels()
            .filter(|(_, label)| !label.contains(['.', '@']) && *label != "main")
            .filter(|(address, _)| *address <= check)
            .max()
            .unwrap();
        if found != expected {
            broken
                .entry(rule.into())
                .or_default()
                .push((found, expected));
        }
    }
    broken
}

fn records_in_mame(program: &Program) -> Option<Vec<u8>> {
    let scratch = tempfile::tempdir().unwrap();
    let roms = scratch.path().join("roms/vic20");
    std::fs::create_dir_all(&roms).unwrap();
    for (name, bytes) in [
        ("901486-06.ue12", &program.assembly.images[0].bytes[..]),
        ("901486-01.ue11", &[0; 0x2000]),
        ("901460-03.ud7", &[0; 0x1000]),
    ] {
        std::fs::write(roms.join(name), bytes).unwrap();
    }
    let mame = Mame::new("vic20").saves(program.address("RECORD_COUNT"), RECORDS_LENGTH, "records");
    // Its status is not judged, since it may crash as it exits.
    mame.command(scratch.path(), 5)?.output().unwrap();
    Some(std::fs::read(scratch.path().join("records")).unwrap())
}

/// Every rule must hold here, and in MAME all but those where 0.251 is known to differ.
fn check(source: &str, mame_differs: &[&str]) {
    let mut program = Program::new(source, Setup::usual(Model::Vic20));
    program.run_frames(30);
    let first = program.address("RECORD_COUNT");
    let records = Vec::from_iter((first..first + RECORDS_LENGTH).map(|at| program.peek(at)));
    assert_eq!(broken_rules(&program, &records), BTreeMap::new());
    assert_eq!(program.peek(0x900F), GREEN);

    if let Some(records) = records_in_mame(&program) {
        let mut broken = broken_rules(&program, &records);
        broken.retain(|rule, _| !mame_differs.contains(&rule.as_str()));
        assert_eq!(broken, BTreeMap::new(), "in MAME");
    }
}

#[test]
fn timers() {
    check(
        "vic20/timers.asm",
        &[
            "timers_read_n_at_w_plus_1",
            "flags_rise_at_w_plus_n_plus_2",
            "timer_1_reloads_in_one_shot_mode",
            "timer_2_rolls_over",
            "timer_2_steps_once_more_as_it_stops",
            "timer_2_holds_once_more_as_it_starts",
            "arming_outlasts_the_stop",
            "pb6_as_an_output_gives_pulses",
            "pb7_is_low_for_one_shot",
            "pb7_goes_high_when_it_is_switched_on",
        ],
    );
}

#[test]
fn shifter() {
    check(
        "vic20/shifter.asm",
        &[
            "mode_0_clears_the_flag",
            "shifting_out_acts_on_even_half_steps",
            "shifting_in_acts_on_odd_half_steps",
            "the_flag_follows_the_sixteenth_half_step",
            "an_access_does_not_restart_a_byte",
            "a_new_mode_takes_4_cycles",
            "timer_2s_low_byte_reloads",
            "a_half_step_follows_the_reload",
        ],
    );
}

#[test]
fn interrupts() {
    check(
        "vic20/interrupts.asm",
        &[
            "a_taken_branch_looks_a_cycle_sooner",
            "irq_follows_if_f_is_before_the_last_cycle",
            "nmi_follows_if_f_is_before_the_last_cycle",
        ],
    );
}

#[test]
fn bus() {
    check(
        "vic20/bus.asm",
        &[
            "ram_starts_in_stripes",
            "both_vias_can_be_written_at_once",
            "inc_reads_two_cycles_before_its_end",
            "the_raster_register_reads_261_before_0",
        ],
    );
}
