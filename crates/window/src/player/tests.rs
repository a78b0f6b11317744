use typein_model::Model;
use typein_runner::script::{self, Rules, Script};

use super::*;
use crate::input::Finger;

const LISTING: &str = "10 LET A=RND(1)\n20 PRINT A\n30 INPUT B$\n40 GOTO 10\n";

fn listing_for(model: Model) -> String {
    if model.is_sinclair() {
        LISTING.replace("RND(1)", "RND")
    } else {
        LISTING.replace("RND(1)", "RND(9)")
    }
}

fn start(model: Model, source: Source, record: Option<&Path>) -> Player {
    let origin = Origin {
        source,
        options: Options {
            model: Some(model),
            ..Options::default()
        },
        script: None,
    };
    let start = Start {
        origin,
        loaded: None,
        defaults: Defaults::default(),
        record: record.map(Into::into),
    };
    start.run(&mut Findings::default(), &mut |_, _| {}).unwrap()
}

fn run(player: &mut Player, frames: u32) {
    (0..frames).for_each(|_| drop(player.run_frame(Joystick::default(), 48_000.0)));
}

fn state(session: &Session) -> (u64, Vec<u8>) {
    (
        session.machine().bench().now,
        (0..=u16::MAX)
            .map(|address| session.machine().peek(address))
            .collect(),
    )
}

#[test]
fn a_minute_can_be_rewound_exactly_and_takes_under_64_mb() {
    for model in Model::ALL {
        let mut player = start(model, Source::Prompt, None);
        run(&mut player, 120);
        let (then, minute) = (state(&player.session), player.session.frames_in(60));
        run(&mut player, minute);
        assert!(
            player.history.bytes() < 48 << 20,
            "{model}: {} bytes",
            player.history.bytes()
        );
        player.rewind(minute.into());
        assert!(state(&player.session) == then, "{model}");
        assert_eq!(player.rewind(u32::MAX.into()), 0.0);
    }
}

#[test]
fn a_recording_replays_to_the_same_tick_and_memory() {
    let folder = tempfile::tempdir().unwrap();
    let (path, file) = (
        folder.path().join("played.test"),
        folder.path().join("a \"game\".bas"),
    );
    for (model, seed) in Model::ALL
        .into_iter()
        .flat_map(|model| (0..3).map(move |seed| (model, seed)))
    {
        std::fs::write(&file, listing_for(model)).unwrap();
        let source = [
            Source::Prompt,
            Source::File(file.clone()),
            Source::Pasted(listing_for(model)),
        ][seed]
            .clone();
        let (mut player, mut random) = (
            start(model, source, Some(&path)),
            fastrand::Rng::with_seed(seed as u64),
        );
        let keys: Vec<Keys> = player.session.layout().keys().map(|(_, key)| key).collect();
        for _ in 0..80 {
            let (finger, mut key) = (Some(Finger::Pointer), || keys[random.usize(..keys.len())]);
            let chord = key() | key();
            match random.u8(..40) {
                0 => player.reset(),
                1 | 2 => drop(player.rewind(30)),
                3..6 => drop(player.paste("PRINT \"A\"\r\n", &mut Findings::default())),
                6..10 => player.typing.press(
                    finger,
                    Meaning::Stick(Joystick {
                        fire: true,
                        ..Joystick::default()
                    }),
                ),
                10..25 => player.typing.press(finger, Meaning::Strokes(vec![chord])),
                _ => player.typing.release(None),
            }
            run(&mut player, random.u32(1..12));
        }
        player.write_recording().unwrap();

        let script = Script::open(&path).unwrap();
        let (test, options) = (
            &script.tests[0],
            script.tests[0].settings.under(&Options::default()),
        );
        let loaded = test
            .settings
            .load(&path, &options, &mut Findings::default())
            .unwrap()
            .unwrap();
        let mut session = Session::start(&loaded, &options).unwrap();
        session.finish_loading().unwrap();
        let played = script::Player::new(
            &mut session,
            Rules {
                basic_errors_fail: true,
                ..Rules::default()
            },
        )
        .play(test);
        assert_eq!(
            played.map_err(|failure| failure.message),
            Ok(()),
            "{}",
            script.text
        );
        let (replayed, played) = (state(&session), state(&player.session));
        let differing: Vec<usize> = (0..0x10000)
            .filter(|at| replayed.1[*at] != played.1[*at])
            .take(9)
            .collect();
        assert_eq!(
            (replayed.0, differing),
            (played.0, Vec::new()),
            "{}",
            script.text
        );
    }
}

#[test]
fn the_debugger_stops_at_a_line_and_shows_what_was_printed_before_it() {
    for model in Model::ALL {
        let mut player = start(
            model,
            Source::Pasted("10 PRINT \"A\"\n20 PRINT \"B\"\n30 PRINT \"C\"\n40 GOTO 40\n".into()),
            None,
        );
        player.toggle_debugger();
        // A ZX81 is handed over just before its first line.
        if model == Model::Zx81 {
            player.debug("step");
            run(&mut player, 50);
        }
        let mut pictures = vec![player.picture().pixels().to_vec()];
        for line in [20, 30, 40] {
            player.debug("step");
            run(&mut player, 50);
            assert_eq!(
                (player.is_paused, player.session.current_line()),
                (true, line),
                "{model}"
            );
            assert!(
                !pictures.contains(&player.picture().pixels().to_vec()),
                "{model} shows nothing new at line {line}"
            );
            pictures.push(player.picture().pixels().to_vec());
        }
    }
}
