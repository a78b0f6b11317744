use typein_asm::{Assembly, Errors, assemble};

fn build(source: &str) -> Result<Assembly, Errors> {
    assemble("rom/main.asm", &mut |path| match path {
        "rom/main.asm" => Ok(format!("cpu 6502\nimage \"rom\", $E000, 16\n{source}")),
        "common/six.asm" => Ok("SIX = 2 * THREE\n  db SIX".into()),
        _ => Err("no such file".into()),
    })
}

fn bytes(source: &str) -> Vec<u8> {
    let image = build(&format!("pin $E000\n{source}"))
        .unwrap()
        .images
        .remove(0);
    image.bytes[..16 - image.bytes_left].to_vec()
}

#[test]
fn directives_give_their_bytes() {
    assert_eq!(
        bytes("db 1 + 2 * 3, %101 % 3, -1, 'A', >$1234 + $100, lo(* + 1)"),
        [7, 2, 255, 65, 0x13, 1]
    );
    assert_eq!(bytes("include \"../common/six.asm\"\nTHREE = 3"), [6]);
    assert_eq!(
        bytes("charmap \"AB\", 38\ndc \"BA\"\ncharmap\ndb \"A;\" ; a comment"),
        [39, 38 | 0x80, 65, 59]
    );
    assert_eq!(
        bytes("real 1, -0.1"),
        [0x81, 0, 0, 0, 0, 0x7D, 0xCC, 0xCC, 0xCC, 0xCD]
    );
    assert_eq!(
        bytes("glyphs $80\n#. ..\n.# ##\nendglyphs"),
        [0x82, 0x81, 0x80, 0x83]
    );
    assert_eq!(
        bytes("rept 3, i\nif i == 1\ndb 9\nelse\ndb i\nendif\nendr"),
        [0, 9, 2]
    );
    assert_eq!(
        bytes("macro spin n\n@again: ldx #n\nbne @again\nendm\nspin 1\nspin 2"),
        [0xA2, 1, 0xD0, 0xFC, 0xA2, 2, 0xD0, 0xFC]
    );
    assert_eq!(
        bytes("a1:\n.x: nop\na2:\n.x: dw .x, a1.x\nlda LATER\nLATER = 5"),
        [0xEA, 1, 0xE0, 0, 0xE0, 0xA5, 5]
    );
}

#[test]
fn sections_fill_the_gaps_between_pins_exactly() {
    let assembly = build(
        "section\nfour: ds 4, 4\nsection\nds 3, 3\nsection\nds 6, 6\nsection\nds 2, 2\n\
            pin $E007\ndb lo(four)",
    )
    .unwrap();
    assert_eq!(
        assembly.images[0].bytes,
        [4, 4, 4, 4, 3, 3, 3, 0, 6, 6, 6, 6, 6, 6, 2, 2]
    );
    assert_eq!(
        (assembly.images[0].bytes_left, assembly.symbols.as_str()),
        (0, "E000 four\n")
    );
}

#[test]
fn faults_name_their_file_and_line() {
    for (source, message) in [
        (
            "section\nlda nowhere",
            "rom/main.asm:4: `nowhere` is not defined",
        ),
        (
            "section\nlda #256",
            "rom/main.asm:4: 256 does not fit a byte",
        ),
        (
            "section\nstx 1,x",
            "rom/main.asm:4: `stx` has no such operand",
        ),
        (
            "section\nbig: ds 17",
            "rom/main.asm:3: no room for `big`, 17 bytes",
        ),
        (
            "pin $E000\nlong: ds 3\npin $E002",
            "rom/main.asm:5: `long` overruns this pin by 1 bytes",
        ),
        (
            "section\nhere: rts\nsection\nbne here",
            "rom/main.asm:6: a short branch cannot reach into another section",
        ),
        (
            "x = 1\nx = 2",
            "rom/main.asm:4: `x` is already defined, at rom/main.asm:3",
        ),
        (
            "macro m\nm\nm\nendm\nm",
            "rom/main.asm:7: includes, macros or repeats go on without end",
        ),
        (
            "include \"lost.asm\"",
            "rom/main.asm:3: cannot read rom/lost.asm",
        ),
    ] {
        let said = build(source).unwrap_err().to_string();
        assert!(said.starts_with(message), "{said}");
    }
}

#[test]
fn any_source_assembles_or_is_refused_with_a_line() {
    let mut random = fastrand::Rng::with_seed(1);
    let words = "\n \n \n \n \n section pin vars db dw ds dc real art macro endm rept endr if \
        else endif glyphs endglyphs lda ld \
                 jr bne leax cpu z80 6809 a x ix pcr .l: l: = , , ( ) [ ] # + - * / << < > $ \
                     $E004 1 300 99999999999999999999 \"é\" ' \" @";
    let words: Vec<&str> = words.split(' ').collect();
    for _ in 0..20_000 {
        let source = (0..random.usize(1..12))
            .map(|_| *random.choice(&words).unwrap())
            .collect::<Vec<_>>()
            .join(" ");
        match build(&format!(
            "cpu {}\nsection\n{source}",
            random.choice(["6502", "z80", "6809"]).unwrap()
        )) {
            Ok(assembly) => assert_eq!(assembly.images[0].bytes.len(), 16),
            Err(errors) => assert!(errors.to_string().starts_with("rom/main.asm:"), "{source}"),
        }
    }
}
