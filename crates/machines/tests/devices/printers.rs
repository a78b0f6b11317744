use typein_model::Model;

use crate::rig::Rig;

#[test]
fn copy_burns_the_spectrums_screen_dot_for_dot() {
    let mut rig = Rig::with_printer(Model::Spectrum);
    // The V key gives CLS.
    rig.enter("v", 20);
    let mut random = fastrand::Rng::with_seed(1);
    let dots: Vec<u8> = (0..176 * 32).map(|_| random.u8(..)).collect();
    for (index, byte) in (0u16..).zip(&dots) {
        let line = index / 32;
        let row = (line & 0xC0) << 5 | (line & 7) << 8 | (line & 0x38) << 2;
        rig.machine.poke(0x4000 + row + index % 32, *byte);
    }
    // The Z key gives COPY.
    rig.enter("z", 300);
    assert!(rig.paper() == dots);
}

#[test]
fn copy_burns_the_zx81s_22_rows() {
    let mut rig = Rig::with_printer(Model::Zx81);
    rig.enter("z", 400);
    assert_eq!(rig.paper().len(), 22 * 8 * 32);
}

#[test]
fn an_absent_zx_printer_is_missed() {
    for model in [Model::Zx81, Model::Spectrum] {
        let mut rig = Rig::new(model);
        assert!(!rig.machine.bench().printer.was_missed);
        rig.enter("z", 50);
        assert!(rig.machine.bench().printer.was_missed && rig.paper().is_empty());
    }
}

#[test]
fn the_cocos_printer_follows_any_baud_rate() {
    for constant in [88, 1, 18, 180] {
        let mut rig = Rig::with_printer(Model::Coco);
        rig.enter(&format!("poke150,{constant}:print#-2,\"a@\";12"), 60);
        assert_eq!(rig.paper(), b"A@ 12 \r", "POKE 150,{constant}");
    }
}

#[test]
fn the_cocos_sound_and_tape_are_not_printed() {
    let mut rig = Rig::with_printer(Model::Coco);
    let noise = "fori=0to255:poke65312,i:next:sound99,2:play\"l99cde\":a=joystk(0):csave\"a\"";
    rig.enter(noise, 400);
    assert_eq!(rig.paper(), b"");
}

#[test]
fn the_vic20_prints_on_device_4_only() {
    let mut rig = Rig::with_printer(Model::Vic20);
    assert_eq!(rig.printed_by("print#4,\"a\";1"), "A 1 \r");
    assert_eq!(rig.printed_by("open7,4,7:print#7,\"b\""), "\x11B\r");
    assert_eq!(rig.printed_by("open5,5,0:print#5,\"c\":print#4,\"d\""), "");
}

#[test]
fn a_game_that_reads_the_joystick_finds_the_bus_as_if_empty() {
    let read = |mut rig: Rig| {
        rig.enter("poke37139,0:poke828,peek(37137)", 10);
        rig.machine.peek(828)
    };
    let empty = read(Rig::new(Model::Vic20));
    assert_eq!(read(Rig::with_printer(Model::Vic20)), empty);
}
