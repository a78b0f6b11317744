//! The statements of the neighbouring BASICs, and other machines' codes, on every machine.

use fastrand::Rng;
use typein::Computer;
use typein_basic::{Findings, Source};
use typein_model::Model;
use typein_prepare::{Request, prepare};

use crate::MACHINES;

fn port(listing: &str, from: &str, model: Model) -> String {
    let from: Option<Source> = from.parse().ok();
    let request = Request {
        name: "made.bas".into(),
        model: Some(model),
        from,
        ..Request::default()
    };
    let mut findings = Findings::default();
    let prepared = prepare(listing.as_bytes(), &request, &mut findings);
    prepared
        .unwrap_or_else(|| panic!("{listing}\n{findings:?}"))
        .listing
        .to_string()
}

/// Each row of `expected` must be on the screen at its place, from the top.
fn assert_shows(from: &str, listing: &str, expected: &[String]) {
    for (machine, model) in MACHINES.into_iter().zip(Model::ALL) {
        let port = port(listing, from, model);
        let mut computer = Computer::with_listing(machine, &port).unwrap();
        let ended = computer.wait_for_end();
        let screen = computer.screen();
        let rows: Vec<&str> = screen.lines().take(expected.len()).collect();
        assert!(
            ended.is_ok() && rows == expected,
            "{ended:?} {machine:?}\n{listing}\n{port}\n{screen}\n{expected:#?}"
        );
    }
}

/// Makes up a listing with the rows that it must show.
type Maker = fn(&mut Rng) -> (String, Vec<String>);

fn applesoft(random: &mut Rng) -> (String, Vec<String>) {
    let (a, column) = (random.u32(2..90), random.usize(2..9));
    let listing = format!(
        "10 TEXT:HOME:A={a}:C={column}\n20 VTAB 2:HTAB C:PRINT \"X\";A;(A AND 5)\n\
         30 HTAB 3:VTAB 1:INVERSE:NORMAL:PRINT \"TOP\"\n40 VTAB 3:PRINT \"=\";(A>1)"
    );
    (
        listing,
        vec![
            "  TOP".into(),
            format!("{:1$}X{a}1", "", column - 1),
            "=1".into(),
        ],
    )
}

fn gw_basic(random: &mut Rng) -> (String, Vec<String>) {
    let (a, b) = (random.u32(20..900), random.u32(3..9));
    let listing = format!(
        "10 DEFINT A-C:KEY OFF:SCREEN 0:WIDTH 40:COLOR 7,0:CLS:RANDOMIZE TIMER:BEEP\n\
         20 A={b}:B={a}.4:SWAP A,B\n30 PRINT USING \"<####/##>\";A\\B;A MOD B\n\
         40 PRINT USING \"<#,###.##>\";A*10+.25\n50 PRINT \"<\";HEX$(A+&H10);\">\"\n\
         60 FOR C=2 TO 1:PRINT \"NEVER\":NEXT\n\
         70 LOCATE 4,3:PRINT USING \"\\ \\-!\";\"WORDS\";\"XY\""
    );
    let tens = match a * 10 {
        thousands @ 1000.. => format!("{},{:03}", thousands / 1000, thousands % 1000),
        less => less.to_string(),
    };
    let rows = [
        format!("<{:4}/{:2}>", a / b, a % b),
        format!("<{tens:>5}.25>"),
        format!("<{:X}>", a + 16),
        "  WOR-X".into(),
    ];
    (listing, rows.into())
}

fn trs_80(random: &mut Rng) -> (String, Vec<String>) {
    let (x, y, column) = (random.u32(..128), random.u32(20..40), random.usize(..10));
    let listing = format!(
        "10 CLS:SET({x},{y}):A=POINT({x},{y}):RESET({x},{y}):B=POINT({x},{y})\n\
         20 PRINT@{},\"LOW\";\n30 IF A=-1 AND B=0 THEN PRINT@0,\"SEEN\";\n40 PRINT@128,\"\"",
        64 + column
    );
    (listing, vec!["SEEN".into(), format!("{:column$}LOW", "")])
}

fn c64(random: &mut Rng) -> (String, Vec<String>) {
    let (row, code) = (random.usize(1..4), random.u8(1..27));
    let listing = format!(
        "10 POKE 53280,0:POKE 54272+24,15:PRINT \"{{clr}}ABX{{left}}C\"\n\
         20 D$=\"{{home}}{{down}}{{down}}{{down}}{{down}}\":R={row}+1\n\
         30 P=1024+40*20:POKE P,{code}:Q$=\"{{down}}{{left}}\"+CHR$(64+PEEK(P))\n\
         40 PRINT LEFT$(D$,R);TAB(2);\"HI\";Q$"
    );
    let mut rows = vec![String::new(); row];
    rows[0] = "ABC".into();
    rows.extend(["  HI".into(), format!("   {}", char::from(64 + code))]);
    (listing, rows)
}

fn coco(random: &mut Rng) -> (String, Vec<String>) {
    let (sides, pitch) = (random.u32(2..9), random.u32(1..250));
    let listing = format!(
        "10 CLS:P={pitch}:SOUND P,1:SOUND 89,1:PLAY \"T20CE\"\n20 A=0:F=RND(A):A={sides}:D=RND(A)\n\
         30 IF F<1 THEN PRINT \"FRACTION\"\n40 IF D=INT(D) AND D>0 AND D<=A THEN PRINT \"DIE\""
    );
    (listing, vec!["FRACTION".into(), "DIE".into()])
}

#[test]
fn generated_programs_of_other_basics_show_the_same_on_every_machine() {
    let makers: [(&str, Maker); 5] = [
        ("applesoft", applesoft),
        ("gwbasic", gw_basic),
        ("trs80", trs_80),
        ("c64", c64),
        ("coco", coco),
    ];
    let rounds = std::env::var("TYPEIN_ROUNDS").map_or(2, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        for (from, make) in makers {
            let (listing, rows) = make(&mut Rng::with_seed(seed));
            assert_shows(from, &listing, &rows);
        }
    }
}

#[test]
fn generated_sentences_keep_their_words_whole_on_every_machine() {
    const WORDS: [&str; 6] = ["A", "THE", "MILL", "STANDS", "WATERFALL", "UNDERSTANDING"];
    for seed in 0..3 {
        let mut random = Rng::with_seed(seed);
        let mut phrase = |count| {
            (0..count)
                .map(|_| WORDS[random.usize(..6)])
                .collect::<Vec<_>>()
                .join(" ")
        };
        let [first, held, open, last] = [7, 4, 3, 3].map(&mut phrase);
        let listing = format!(
            "10 CLS:A$=\"{held}\":N=4711\n20 PRINT \"{first}\";N;A$;\" \";\n\
             30 FOR I=1 TO 2:PRINT \"{open} \";:NEXT\n40 PRINT \"{last}\""
        );
        let expected = format!("{first} 4711 {held} {open} {open} {last}");
        for (machine, model) in MACHINES.into_iter().zip(Model::ALL) {
            let mut computer =
                Computer::with_listing(machine, &port(&listing, "microsoft", model)).unwrap();
            computer.wait_for_end().unwrap();
            let screen = computer.screen();
            let shown = screen.split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(
                shown.starts_with(&expected),
                "{machine:?}\n{listing}\n{screen}"
            );
        }
    }
}

#[test]
fn characters_that_differ_have_stand_ins_that_differ() {
    let port = port("10 PRINT \"○●*♥\"", "vic20", Model::Coco);
    let mut shown: Vec<char> = port.split('"').nth(1).unwrap().chars().collect();
    shown.sort_unstable();
    shown.dedup();
    assert_eq!(shown.len(), 4, "{port}");
}

#[test]
fn a_branch_for_another_machine_is_dropped() {
    let listing = "10 C=INT(RND(1))\n20 IF C THEN POKE 136,4:GOTO 40\n\
        30 PRINT CHR$(147);\"VIC\":END\n40 POKE 137,0";
    assert_shows("vic20", listing, &["VIC".into()]);
}

#[test]
fn calls_that_move_the_cursor_or_restart_do_the_same_in_basic() {
    let rows = ["".into(), "  AB".into()];
    let c64 = "10 PRINT CHR$(147);:POKE 781,1:POKE 782,2:POKE 783,0:SYS 65520:PRINT \"AB\"\n\
               20 SYS 64738\n30 PRINT CHR$(147);";
    assert_shows("c64", c64, &rows);
    let applesoft =
        "10 HOME:CALL -922:PRINT \"  AX\";:CALL -1008:PRINT \"B\"\n20 CALL -151\n30 HOME";
    assert_shows("applesoft", applesoft, &rows);
}

#[test]
fn a_pop_before_a_jump_is_left_out_on_a_sinclair() {
    let listing = "10 GOSUB 30\n20 PRINT 1:END\n30 POP:GOTO 20";
    assert!(port(listing, "applesoft", Model::Spectrum).contains("30 GO TO 20"));
}
