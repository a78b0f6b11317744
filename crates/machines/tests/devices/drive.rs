use typein_media::{DiskFile, FileType};
use typein_model::Model;

use crate::rig::{Rig, file};

/// `10 END`.
const PROGRAM: &[u8] = &[1, 16, 7, 16, 10, 0, 0x80, 0, 0, 0];

fn with_disk(files: Vec<DiskFile>) -> Rig {
    let mut rig = Rig::with_printer(Model::Vic20);
    rig.insert(files);
    rig
}

/// INPUT# works only in a program.
fn status_after(rig: &mut Rig, statements: &str) -> String {
    rig.enter(&format!("1 open4,4:open15,8,15:{statements}"), 10);
    rig.enter("2 input#15,e,e$,t:print#4,e;e$;t:close15", 10);
    rig.printed_by("run")
}

#[test]
fn every_byte_is_loaded_and_saved() {
    let code: Vec<u8> = [0, 0x18].into_iter().chain(0..=255).collect();
    let mut rig = with_disk(vec![file("CODE", FileType::Program, &code)]);
    rig.enter("load\"c?d*\",8,1", 60);
    let loaded: Vec<u8> = (0x1800..0x1900).map(|at| rig.machine.peek(at)).collect();
    assert_eq!(loaded, code[2..]);

    rig.enter("poke43,0:poke44,24:poke45,0:poke46,25:save\"copy\",8", 90);
    let written = rig.machine.bench_mut().drive.take_written(false);
    assert_eq!(written, [file("COPY", FileType::Program, &code)]);
}

#[test]
fn the_directory_lists_as_a_program() {
    let mut rig = with_disk(vec![
        file("GAME", FileType::Program, PROGRAM),
        file("SCORES", FileType::Data, &[0; 3000]),
    ]);
    rig.enter("load\"$\",8", 60);
    let listed = rig.printed_by("cmd4:list");
    for line in [
        "0 \x12\"TEST            \" 00 2A\r",
        "\r1    \"GAME\"             PRG  \r",
        "\r12   \"SCORES\"           SEQ   \r",
        "\r651 BLOCKS FREE.",
    ] {
        assert!(listed.contains(line), "{line:?} in {listed:?}");
    }
}

#[test]
fn sequential_files_are_written_appended_and_read_to_their_end() {
    let mut rig = with_disk(Vec::new());
    rig.enter("1 open4,4:open2,8,2,\"0:a,s,w\":print#2,\"x\":close2", 10);
    rig.enter(
        "2 open2,8,2,\"a,a\":print#2,\"y\":close2:open2,8,2,\"a\"",
        10,
    );
    rig.enter("3 input#2,a$:s=st:print#4,a$;s:ifs=0then3", 10);
    assert_eq!(rig.printed_by("run"), "X 0 \rY 64 \r");
}

#[test]
fn the_command_channel_tells_what_has_happened() {
    let files = ["GAME", "GAP", "OTHER"].map(|name| file(name, FileType::Program, PROGRAM));
    let mut rig = with_disk(files.into());
    for (statements, status) in [
        ("rem", " 73 TYPEIN DRIVE 0 \r"),
        ("rem", " 0 OK 0 \r"),
        ("open2,8,2,\"lost\"", " 62 FILE NOT FOUND 0 \r"),
        ("open2,8,2,\"game,s,w\"", " 63 FILE EXISTS 0 \r"),
        ("open2,8,2,\"game,s,r\"", " 64 FILE TYPE MISMATCH 0 \r"),
        ("open2,8,2,\"@0:game,s,w\"", " 0 OK 0 \r"),
        ("print#15,\"r0:gag=other\"", " 0 OK 0 \r"),
        ("print#15,\"s0:ga*\"", " 1 FILES SCRATCHED 3 \r"),
        ("print#15,\"u1:2 0 18 0\"", " 31 SYNTAX ERROR 0 \r"),
    ] {
        assert_eq!(status_after(&mut rig, statements), status, "{statements}");
    }
}

#[test]
fn a_file_that_is_sought_can_still_be_put_on_the_disk() {
    let mut rig = with_disk(Vec::new());
    rig.enter("1 load\"0:late\",8", 10);
    rig.enter("fori=1to99:next:run", 0);
    let sought = (0..60).find_map(|_| {
        rig.run(1);
        rig.machine.bench().drive.sought().pop()
    });
    assert_eq!(sought.unwrap(), b"LATE");
    let late = file("LATE", FileType::Program, PROGRAM);
    rig.machine.bench_mut().drive.add(late);
    rig.run(60);
    assert!(rig.printed_by("cmd4:list").contains("10 END"));
}
