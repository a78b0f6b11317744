//! A snapshot holds the whole machine, and short cuts leave the same state as the long way.

use typein_basic::Findings;
use typein_model::Model;
use typein_runner::{Boots, Loaded, Options, Session};
use typein_testkit::workspace;

use crate::support::{Scratch, assert_says};

const COUNTER: &str =
    "10 LET N=0\n20 LET N=N+1\n30 PRINT N;\n40 IF N<60 THEN GOTO 20\n50 PRINT \"DONE\"\n";

fn started(name: &str, bytes: &[u8], model: Model) -> Session {
    let options = Options {
        model: Some(model),
        ..Options::default()
    };
    Session::started(
        &Loaded::of_bytes(name, bytes, &options, &mut Findings::default()).unwrap(),
        &options,
    )
    .unwrap()
}

#[test]
fn a_snapshot_resumes_bit_for_bit() {
    for model in Model::ALL {
        let mut original = started("counter.bas", COUNTER.as_bytes(), model);
        original.run_frames(7);
        let mut resumed = started("any name", &original.snapshot(), model);
        for session in [&mut original, &mut resumed] {
            session.run_frames(1800);
            assert!(session.screen().contains("DONE"), "{model}");
            session.type_text("1").unwrap();
            session.finish().unwrap();
        }
        assert!(original.snapshot() == resumed.snapshot(), "{model}");
    }
}

/// Picture and sound turn off the lazy chips. The machines' own tests compare random programs.
#[test]
fn short_cuts_change_nothing() {
    for model in Model::ALL {
        let [mut quick, mut thorough] =
            [(); 2].map(|()| started("counter.bas", COUNTER.as_bytes(), model));
        thorough.machine_mut().bench_mut().short_cuts.are_allowed = false;
        thorough.machine_mut().bench_mut().picture.set_wanted(true);
        thorough
            .machine_mut()
            .bench_mut()
            .speaker
            .set_rate(48_000.0);
        for frames in [1, 20, 300, 3] {
            for session in [&mut quick, &mut thorough] {
                session.run_frames(frames);
                session.type_text("1").unwrap();
                session.finish().unwrap();
            }
            assert!(quick.snapshot() == thorough.snapshot(), "{model}");
        }
    }
}

#[test]
fn a_boot_that_is_kept_leaves_the_same_state_as_a_fresh_one() {
    for model in Model::ALL {
        let options = Options {
            model: Some(model),
            boots: Some(Boots::default()),
            ..Options::default()
        };
        let findings = &mut Findings::default();
        let loaded = Loaded::of_bytes("a.bas", COUNTER.as_bytes(), &options, findings).unwrap();
        let [(first_frame, fresh), (later_frame, kept)] = [(); 2].map(|()| {
            let mut session = Session::start(&loaded, &options).unwrap();
            let frame = session.frames();
            session.finish().unwrap();
            (frame, session.snapshot())
        });
        assert!(first_frame == 0 && later_frame > 0, "{model}");
        assert!(fresh == kept, "{model}");
    }
}

#[test]
fn snapshots_of_version_1_still_open() {
    for model in Model::ALL {
        let (scratch, name) = (Scratch::new(), format!("version-1-{}.typein", model.name()));
        scratch.bring(workspace("tests/fixtures").join(&name));
        assert_says(
            &scratch.typein(&format!("run --headless {name}")),
            &["60", "DONE"],
        );
        assert_eq!(
            scratch
                .typein(&format!("list {name}"))
                .replace("GO TO", "GOTO"),
            COUNTER
        );
    }
}

/// For when the format gets a new version: `cargo test write_fixtures -- --ignored`.
#[test]
#[ignore = "it writes into the checkout"]
fn write_fixtures() {
    for model in Model::ALL {
        let mut session = started("counter.bas", COUNTER.as_bytes(), model);
        session.run_frames(5);
        let snapshot = session.snapshot();
        std::fs::write(
            workspace(&format!(
                "tests/fixtures/version-{}-{}.typein",
                snapshot[16],
                model.name()
            )),
            snapshot,
        )
        .unwrap();
    }
}

#[test]
fn a_damaged_or_newer_snapshot_is_refused_by_name() {
    let (scratch, good) = (
        Scratch::new(),
        started("counter.bas", COUNTER.as_bytes(), Model::Vic20).snapshot(),
    );
    let changed = |at: usize| {
        good.iter()
            .enumerate()
            .map(|(index, byte)| byte ^ if index == at { 8 } else { 0 })
            .collect()
    };
    for (bytes, words) in [
        (changed(16), "version 10"),
        (changed(3000), "damaged"),
        (good[..900].to_vec(), "damaged"),
        (Vec::new(), "damaged"),
    ] {
        scratch.write("old.typein", bytes);
        assert_says(
            &scratch.refusal("run --headless old.typein", 1),
            &["old.typein", words],
        );
    }
}
