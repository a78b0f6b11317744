use typein_basic::Findings;
use typein_model::Model;
use typein_runner::{Loaded, Options};
use winit::keyboard::{NativeKeyCode, PhysicalKey};

use super::*;

struct Desk {
    session: Session,
    typing: Typing,
}

fn finger(character: char) -> Option<Finger> {
    Some(Finger::Key(PhysicalKey::Unidentified(NativeKeyCode::Xkb(
        character.into(),
    ))))
}

impl Desk {
    fn new(model: Model, listing: &str) -> Self {
        let options = Options {
            model: Some(model),
            ..Options::default()
        };
        let loaded = match listing {
            "" => Loaded::prompt(model),
            _ => Loaded::of_bytes(
                "test.bas",
                listing.as_bytes(),
                &options,
                &mut Findings::default(),
            )
            .unwrap(),
        };
        let mut desk = Self {
            session: Session::start(&loaded, &options).unwrap(),
            typing: Typing::default(),
        };
        desk.run(100);
        desk
    }

    fn run(&mut self, frames: u32) -> Vec<Keys> {
        let frame = |_| {
            let keys = self.typing.next_frame(&self.session);
            self.session.set_keys(keys);
            self.session.run_frames(1);
            keys
        };
        (0..frames).map(frame).collect()
    }

    fn press(&mut self, character: char) {
        self.typing.press(
            finger(character),
            Meaning::Strokes(self.session.layout().strokes(character).unwrap()),
        );
    }

    /// Types with random gaps and overlaps, down to no time at all.
    fn rattle(&mut self, text: &str, seed: u64) {
        let (mut random, mut held) = (fastrand::Rng::with_seed(seed), ' ');
        for character in text.chars() {
            if character == held || random.bool() {
                self.typing.release(finger(held));
            }
            self.press(character);
            self.run(random.u32(0..3));
            if character != held {
                self.typing.release(finger(held));
            }
            self.run(random.u32(0..4));
            held = character;
        }
        self.typing.release(None);
        while !self.typing.is_idle() {
            self.run(1);
        }
        self.run(100);
    }
}

#[test]
fn fast_typing_loses_nothing() {
    for (model, seed) in Model::ALL
        .into_iter()
        .flat_map(|model| (0..3).map(move |seed| (model, seed)))
    {
        let mut desk = Desk::new(model, "");
        let print = if model.is_sinclair() { "p" } else { "print" };
        desk.rattle(
            &format!("10{print}\"AA:BB;(1+1)*22=$<>?\"\n20{print}1100/4\n30{print}\"ZZ\"\n"),
            seed,
        );
        let listing = typein_basic::list(&desk.session.program())
            .to_string()
            .replace(' ', "");
        assert_eq!(
            listing, "10PRINT\"AA:BB;(1+1)*22=$<>?\"\n20PRINT1100/4\n30PRINT\"ZZ\"\n",
            "{model}, seed {seed}"
        );
    }
}

#[test]
fn answers_typed_ahead_wait_for_their_questions() {
    for model in Model::ALL {
        let mut desk = Desk::new(
            model,
            "10 INPUT A\n20 FOR I=1 TO 60\n30 NEXT I\n40 INPUT B\n50 PRINT A*B\n",
        );
        desk.rattle("111\n11\n", 1);
        assert!(
            desk.session.screen().contains("1221"),
            "{model}:\n{}",
            desk.session.screen()
        );
    }
}

#[test]
fn a_game_gets_keys_at_once_and_together_until_they_are_let_go() {
    for model in Model::ALL {
        let mut desk = Desk::new(model, "10 GOTO 10\n");
        let [a, both] = ["A", "A+M"].map(|names| desk.session.layout().chord(names).unwrap());
        desk.press('a');
        assert_eq!(desk.run(30), [a; 30], "{model}");
        desk.press('m');
        assert_eq!(desk.run(30), [both; 30], "{model}");
        desk.typing.release(None);
        assert_eq!(desk.run(1), [Keys::NONE], "{model}");
    }
}

#[test]
fn a_tap_between_two_frames_reaches_a_game() {
    for model in Model::ALL {
        let read = if model == Model::Vic20 {
            "GET A$"
        } else {
            "LET A$=INKEY$"
        };
        let mut desk = Desk::new(
            model,
            &format!("10 {read}\n20 IF A$=\"\" THEN GOTO 10\n30 PRINT \"GOT \";A$\n"),
        );
        desk.press('7');
        desk.typing.release(None);
        desk.run(60);
        assert!(
            desk.session.screen().contains("GOT 7"),
            "{model}:\n{}",
            desk.session.screen()
        );
    }
}

#[test]
fn a_game_that_follows_a_question_gets_its_first_key_without_delay() {
    for model in Model::ALL {
        let read = if model == Model::Vic20 {
            "GET A$"
        } else {
            "LET A$=INKEY$"
        };
        for (game, is_held) in [
            (format!("20 {read}\n30 GOTO 20\n"), false),
            ("20 GOTO 20\n".into(), true),
        ] {
            let mut desk = Desk::new(model, &format!("10 INPUT A\n{game}"));
            "1\nq".chars().for_each(|character| desk.press(character));
            "1\nq"
                .chars()
                .filter(|character| *character != 'q' || !is_held)
                .for_each(|own| desk.typing.release(finger(own)));
            assert!(
                desk.run(80)
                    .contains(&desk.session.layout().key("Q").unwrap()),
                "{model}: {game}"
            );
        }
    }
}

#[test]
fn a_key_that_is_still_down_while_the_machine_hurries_is_no_sign_of_a_game() {
    let mut desk = Desk::new(
        Model::Coco,
        "10 INPUT A\n20 FOR I=1 TO 600:NEXT\n30 INPUT B\n40 PRINT A*B\n",
    );
    "1\n234".chars().for_each(|character| desk.press(character));
    "1\n23"
        .chars()
        .for_each(|character| desk.typing.release(finger(character)));
    desk.run(300);
    desk.rattle("\n", 1);
    assert!(
        desk.session.screen().contains("\n 234"),
        "{}",
        desk.session.screen()
    );
}
