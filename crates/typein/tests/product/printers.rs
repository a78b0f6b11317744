//! The four machines' printers.

use crate::support::{MACHINES, Scratch, assert_says, inline};

fn printing(machine: &str) -> &'static str {
    match machine {
        "coco" => "10 PRINT#-2,\"ON PAPER\"\n20 LLIST 30\n30 PRINT \"DONE\"\n",
        "vic20" => "10 OPEN 4,4:PRINT#4,\"ON PAPER\":CLOSE 4\n30 PRINT \"DONE\"\n",
        _ => "10 LPRINT \"ON PAPER\"\n20 LLIST 30\n30 PRINT \"DONE\"\n40 COPY\n",
    }
}

#[test]
fn paper_is_written_as_text_or_as_a_picture() {
    for machine in MACHINES {
        let scratch = Scratch::new();
        scratch.write("a.bas", printing(machine));
        let run = format!("run --headless a.bas -m {machine} --printer");
        scratch.typein(&format!("{run} paper.txt"));
        let paper = scratch.text("paper.txt");
        assert_eq!(paper.lines().next(), Some("ON PAPER"), "{machine}");
        assert_eq!(
            paper.contains("PRINT \"DONE\""),
            machine != "vic20",
            "{paper}"
        );
        let is_copied = paper.lines().any(|line| line == "DONE");
        assert_eq!(is_copied, matches!(machine, "zx81" | "spectrum"), "{paper}");

        scratch.typein(&format!("{run} paper.png"));
        let mut decoder = png::Decoder::new(std::io::Cursor::new(scratch.read("paper.png")));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut dots = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut dots).unwrap();
        let inked = dots.iter().filter(|dot| **dot == 0).count();
        assert!((70..dots.len() / 10).contains(&inked), "{machine}: {inked}");
    }
}

#[test]
fn with_no_paper_asked_for_the_program_goes_on_and_a_note_says_so() {
    for machine in MACHINES {
        let scratch = Scratch::new();
        scratch.write("a.bas", printing(machine).replace("20 LLIST 30\n", ""));
        let said = scratch.refusal(&format!("run --headless a.bas -m {machine}"), 0);
        assert_says(&said, &["DONE", "--printer"]);
    }
}

#[test]
fn a_script_can_read_the_paper() {
    for machine in MACHINES {
        let scratch = Scratch::new();
        let start = inline(machine, printing(machine));
        scratch.write(
            "a.test",
            format!("{start}wait end\nexpect printed \"ON PAPER\"\n"),
        );
        scratch.typein("test a.test");
        scratch.write(
            "a.test",
            format!("{start}wait end\nexpect printed \"NOT THERE\"\n"),
        );
        assert_says(&scratch.refusal("test a.test", 1), &["is not on the paper"]);
    }
}

#[test]
fn paper_has_two_formats_and_replaces_no_input() {
    let scratch = Scratch::new();
    scratch.write("a.txt", printing("zx81"));
    assert_says(
        &scratch.refusal("run --headless a.txt --printer a.pdf", 2),
        &[".txt or .png"],
    );
    assert_says(
        &scratch.refusal("run --headless a.txt --printer a.txt", 1),
        &["an input"],
    );
    assert_eq!(scratch.text("a.txt"), printing("zx81"));
}
