//! Makes up programs that use what one machine's BASIC does in its own way. Each ends by printing
//! all its variables.

use fastrand::Rng;
use typein::Machine;

const NUMBERS: [&str; 4] = ["A", "B", "GAP", "HIGH"];

struct Generator {
    random: Rng,
    machine: Machine,
    lines: Vec<String>,
}

pub fn program(machine: Machine, seed: u64) -> String {
    let mut generator = Generator {
        random: Rng::with_seed(seed),
        machine,
        lines: Vec::new(),
    };
    generator.whole_program();
    generator
        .lines
        .iter()
        .zip(1..)
        .map(|(text, count)| format!("{count}0 {text}\n"))
        .collect()
}

impl Generator {
    fn is_sinclair(&self) -> bool {
        matches!(self.machine, Machine::Zx81 | Machine::Spectrum)
    }

    fn pick(&mut self, choices: &[&str]) -> String {
        self.random.choice(choices).unwrap().to_string()
    }

    /// Fills a template: `N` is a number, `S` a string, `C` a condition, `V` a variable, `D` a
    /// digit from 1 to 4.
    fn fill(&mut self, template: &str, depth: u32) -> String {
        let pieces = template
            .split('`')
            .enumerate()
            .map(|(index, piece)| match piece {
                _ if index % 2 == 0 => piece.into(),
                "N" => self.number(depth),
                "S" => self.string(depth),
                "C" => self.condition(depth),
                "V" => self.pick(&NUMBERS),
                _ => self.random.u8(1..5).to_string(),
            });
        pieces.collect()
    }

    fn choose(
        &mut self,
        common: &[&str],
        sinclair: &[&str],
        microsoft: &[&str],
        depth: u32,
    ) -> String {
        let template = self.pick(
            &[
                common,
                if self.is_sinclair() {
                    sinclair
                } else {
                    microsoft
                },
            ]
            .concat(),
        );
        self.fill(&template, depth)
    }

    fn number(&mut self, depth: u32) -> String {
        if depth == 0 {
            return self.choose(
                &["`V`", "`V`", "`D`", "M(`D`)"],
                &[],
                &["M(0)", "U(`D`)", "UNSET"],
                0,
            );
        }
        self.choose(
            &[
                "`N`+`N`",
                "`N`-(`N`)",
                "`D`*(`N`)",
                "(-`N`)",
                "ABS(`N`)",
                "INT((`N`)/4)",
                "SGN(`N`)",
                "(`C`)",
                "LEN(`S`)",
                "M(`D`+.25)",
                "M(1.75)",
            ],
            &["(`N` AND `N`)", "(`N` OR `N`)", "(NOT `N`)", "CODE (`S`)"],
            &[
                "(`N` AND `N`)",
                "(`N` OR `N`)",
                "(NOT `N`)",
                "(`N` AND 7)",
                "ASC(`S`+\"Z\")",
                "VAL(`S`)",
                "FNF(`N`)",
                "(`N` AND `C`)",
            ],
            depth - 1,
        )
    }

    fn string(&mut self, depth: u32) -> String {
        if depth == 0 {
            return self.choose(
                &["S$", "\"\"", "\"HELLO\"", "\"12 AB\"", "\"-3\"", "W$(`D`)"],
                &[],
                &[],
                0,
            );
        }
        let letter = if self.machine == Machine::Zx81 {
            "CHR$ (40+SGN (`N`))"
        } else {
            "CHR$(67+SGN(`N`))"
        };
        self.choose(
            &["`S`+`S`", "STR$(`N`)", letter],
            &[
                "(`S`+\"WXYZ\")(`D` TO `D`)",
                "(`S`+\"WXYZ\")(`D`)",
                "(`S`)(`D` TO )",
                "(`S` AND `C`)",
                "W$(`D`,`D`)",
            ],
            &[
                "LEFT$(`S`,`D`)",
                "RIGHT$(`S`,`D`)",
                "MID$(`S`,`D`,`D`-1)",
                "MID$(`S`,`D`)",
                "MID$(`S`,1+ABS(`V`),1)",
            ],
            depth - 1,
        )
    }

    fn condition(&mut self, depth: u32) -> String {
        let choices = [
            "`N`<`N`",
            "`N`>=`N`",
            "`N`=`N`",
            "`S`=`S`",
            "`N`>1 AND `N`<>2",
            "`N`<0 OR NOT `N`=3",
            "`N`",
        ];
        self.choose(&choices, &[], &[], depth)
    }

    /// Values are kept small, so that all the machines hold them exactly.
    fn assignment(&mut self) -> String {
        self.choose(
            &["LET `V`=`N`", "LET `V`=`N`", "LET M(`D`)=`N`"],
            &[
                "LET S$=(`S`+\"ABCDEF\")( TO 6)",
                "LET W$(`D`)=`S`",
                "LET W$(`D`,2 TO 3)=`S`",
                "LET S$(`D` TO 5)=`S`",
            ],
            &[
                "S$=LEFT$(`S`,9)",
                "W$(`D`)=LEFT$(`S`,4)",
                "U(`D`)=`N`",
                "M(0)=`N`",
            ],
            2,
        )
    }

    fn statement(&mut self) {
        let line = |generator: &Self, ahead: usize| (generator.lines.len() + ahead) * 10;
        let (first, second, condition) = (self.assignment(), self.assignment(), self.condition(1));
        let lines = match (self.random.u8(..8), self.machine) {
            (0, Machine::Coco) => vec![format!("IF {condition} THEN {first} ELSE {second}")],
            (0, Machine::Spectrum | Machine::Vic20) => {
                vec![format!("IF {condition} THEN {first}:{second}")]
            }
            (0 | 1, _) => vec![
                format!("IF {condition} THEN GOTO {}", line(self, 3)),
                first,
                second,
            ],
            (2, _) => {
                let start = self.choose(
                    &[
                        "FOR I=`D` TO `D`",
                        "FOR I=1 TO SGN(`V`)",
                        "FOR I=`D` TO `D` STEP -2",
                        "FOR I=0 TO SGN(`V`)",
                    ],
                    &[],
                    &[],
                    0,
                );
                vec![
                    start,
                    "LET A=A+I".into(),
                    "NEXT I".into(),
                    "LET B=B+I".into(),
                ]
            }
            (3, Machine::Zx81 | Machine::Spectrum) => {
                vec![
                    format!("GOTO {}+10*SGN ({condition})", line(self, 3)),
                    first,
                    second,
                    "REM".into(),
                ]
            }
            (3, _) => vec![
                format!(
                    "ON 1+SGN({condition}) GOTO {},{}",
                    line(self, 3),
                    line(self, 4)
                ),
                first,
                second,
                "REM".into(),
            ],
            (4, Machine::Zx81) => vec!["DIM M(4)".into()],
            (4, _) => vec!["RESTORE:READ A,S$,B".into()],
            (5, _) => vec!["GOSUB 20".into()],
            _ => vec![first],
        };
        self.lines.extend(lines);
    }

    fn whole_program(&mut self) {
        let own = match self.machine {
            Machine::Zx81 => "DIM W$(4,4)",
            Machine::Spectrum => "DIM W$(4,4):DATA -5,\"123456\",7",
            Machine::Coco => "CLEAR 900:CLS:DEF FNF(B)=B*2+A:DATA -5,123456,7",
            _ => "PRINT CHR$(147);:DEF FNF(B)=B*2+A:DATA -5,123456,7",
        };
        let start = [
            "GOTO 40",
            "LET GAP=GAP+A",
            "RETURN",
            own,
            "DIM M(4)",
            "LET A=3",
            "LET B=-2",
            "LET GAP=0",
            "LET HIGH=5",
            "LET S$=\"STARTS\"",
        ];
        self.lines.extend(start.map(String::from));
        (0..8).for_each(|_| self.statement());
        self.lines
            .extend(NUMBERS.map(|name| format!("PRINT \"=\";{name}")));
        self.lines.extend(
            [
                "FOR I=1 TO 4",
                "PRINT \"=\";M(I);\"(\";W$(I);\")\"",
                "NEXT I",
                "PRINT \"=(\";S$;\")\"",
            ]
            .map(String::from),
        );
    }
}
