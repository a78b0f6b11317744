//! Disks: building, listing and running them, and the VIC-20's drive.

use crate::support::{Scratch, assert_says};

const FORMATS: [(&str, &str); 2] = [("d64", "vic20"), ("dsk", "coco")];

fn two_programs(extension: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("first.bas", "10 PRINT \"ONE\";111*111\n");
    scratch.write("second.bas", "10 PRINT \"TWO\";222*222\n");
    scratch.typein(&format!("build first.bas second.bas -o games.{extension}"));
    scratch
}

#[test]
fn a_disk_has_a_catalogue_and_runs_its_first_program_or_the_one_picked() {
    for (extension, _) in FORMATS {
        let scratch = two_programs(extension);
        let listed = scratch.typein(&format!("list games.{extension}"));
        assert_says(
            &listed,
            &[
                "# program \"FIRST",
                "# program \"SECOND",
                "10 PRINT \"ONE\"",
            ],
        );
        let run = format!("run --headless games.{extension}");
        assert_says(
            &scratch.refusal(&run, 0),
            &["12321", "of 2 programs", "--listing"],
        );
        for pick in ["2", "second"] {
            assert_says(
                &scratch.typein(&format!("{run} --listing {pick}")),
                &["49284"],
            );
        }
        assert_says(
            &scratch.refusal(&format!("{run} --listing 3"), 1),
            &["no program 3"],
        );
        assert_says(
            &scratch.refusal(&format!("{run} --listing x"), 1),
            &["no program \"x\""],
        );
    }
}

#[test]
fn other_tools_read_our_disks() {
    let scratch = two_programs("d64");
    scratch.typein("build second.bas -o ours.prg");
    if scratch.tool("cbmconvert", "-N -d games.d64").is_some() {
        assert_eq!(scratch.read("second.prg"), scratch.read("ours.prg"));
    }
    let scratch = two_programs("dsk");
    scratch.typein("build second.bas -m coco -o ours.bas");
    let fetch = "get coco_jvc_rsdos games.dsk SECOND.BAS theirs.bas";
    if scratch.tool("imgtool", fetch).is_some() {
        assert_eq!(scratch.read("theirs.bas"), scratch.read("ours.bas"));
    }
}

#[test]
fn a_program_loads_its_second_part_from_its_own_disk() {
    for (extension, load) in [("d64", "LOAD \"SECOND\",8"), ("dsk", "CLOAD \"SECOND\"")] {
        let scratch = two_programs(extension);
        scratch.write("first.bas", format!("10 {load}\n"));
        scratch.typein(&format!("build first.bas second.bas -o games.{extension}"));
        std::fs::remove_file(scratch.path("second.bas")).unwrap();
        let script = "wait end\nenter \"RUN\"\nwait \"49284\"";
        scratch.play(&format!("games.{extension}"), script);
    }
}

#[test]
fn the_drive_keeps_files_and_never_changes_the_image() {
    let scratch = two_programs("d64");
    let image = scratch.read("games.d64");
    scratch.write(
        "diary.bas",
        "10 OPEN 2,8,2,\"NOTES,S,W\":PRINT#2,\"DEAR DIARY\":CLOSE 2\n\
         20 OPEN 2,8,2,\"NOTES,S,R\":INPUT#2,A$:CLOSE 2:PRINT A$\n\
         30 OPEN 15,8,15,\"S:FIRST\":INPUT#15,E,E$,T:PRINT E$;T\n\
         40 OPEN 2,8,2,\"FIRST\":INPUT#15,E,E$:PRINT E;E$:CLOSE 15\n\
         50 SAVE \"COPY\",8\n",
    );
    let said = scratch.refusal("run --headless diary.bas --disk games.d64 --save-to out", 0);
    let words = [
        "DEAR DIARY",
        "FILES SCRATCHED 1",
        "62 FILE NOT FOUND",
        "NOTES.seq",
        "COPY.prg",
    ];
    assert_says(&said, &words);
    assert_eq!(scratch.text("out/NOTES.seq"), "DEAR DIARY\r");
    assert_says(
        &scratch.typein("list out/COPY.prg"),
        &["50 SAVE \"COPY\",8"],
    );
    assert_eq!(scratch.read("games.d64"), image);

    let directory = "enter \"LOAD \\\"$\\\",8\"\nwait end\nenter \"LIST\"\nwait \"BLOCKS FREE\"";
    assert_says(
        &scratch.play("--disk games.d64", directory),
        &["\"GAMES", "\"SECOND\""],
    );
}

#[test]
fn with_no_disk_the_drive_reads_the_programs_folder_and_nothing_outside_it() {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.path("game")).unwrap();
    scratch.write("secret.seq", "OUTSIDE\r");
    scratch.write("game/Words.seq", "INSIDE\r");
    scratch.write(
        "game/main.vic20.bas",
        "10 OPEN 15,8,15:OPEN 2,8,2,\"WORDS,S,R\":INPUT#2,A$:CLOSE 2:PRINT A$\n\
         20 OPEN 2,8,2,\"../SECRET,S,R\":INPUT#15,E,E$:PRINT E$\n",
    );
    let screen = scratch.typein("run --headless game/main.vic20.bas");
    assert_says(&screen, &["INSIDE", "FILE NOT FOUND"]);
}

#[test]
fn a_program_that_needs_disk_basic_is_named_with_its_line_and_statement() {
    let scratch = Scratch::new();
    // Line 20 is Disk BASIC's token for KILL, and a name.
    scratch.write(
        "wipe.bas",
        b"\xFF\x00\x0B\x26\x0A\x00\x14\xD2\"A\"\x00\x00\x00",
    );
    scratch.typein("build wipe.bas -o wipe.dsk");
    let said = scratch.refusal("run --headless wipe.dsk", 1);
    assert_says(&said, &["wipe.dsk", "line 20", "KILL", "Disk BASIC"]);
    assert_says(&scratch.typein("list wipe.dsk"), &["WIPE.BAS"]);
}

#[test]
fn media_go_into_a_machine_without_being_started() {
    let scratch = two_programs("d64");
    let load = "enter \"LOAD \\\"SECOND\\\",8\"\nwait end\nenter \"RUN\"\nwait \"49284\"";
    scratch.play("-m vic20", &format!("insert \"games.d64\"\n{load}"));
    for (machine, tape, load) in [
        ("zx81", "p", "LOAD \\\"\\\""),
        ("spectrum", "tap", "LOAD \\\"\\\""),
        ("coco", "cas", "CLOAD"),
        ("vic20", "prg", "LOAD"),
    ] {
        scratch.typein(&format!("build second.bas -m {machine} -o second.{tape}"));
        let script = format!(
            "wait 100\nexpect no \"49284\"\nenter \"{load}\"\nwait end\nenter \"RUN\"\n\
             wait \"49284\""
        );
        scratch.play(&format!("--tape second.{tape}"), &script);
    }
    let said = scratch.refusal("run --headless -m vic20 --disk second.prg", 1);
    assert_says(&said, &["second.prg", "no disk"]);
}
