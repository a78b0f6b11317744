//! `typein run`.

use std::path::Path;

use typein_basic::Findings;
use typein_runner::script::{Player, Rules, Script};
use typein_runner::{Error, Loaded, Options, Session};

use crate::arguments::Run;
use crate::{Failure, Outcome, terminal};

const HEADLESS_SECONDS: u32 = 60;

pub fn run(arguments: Run) -> Outcome {
    let script = arguments.script.as_deref().map(Script::open).transpose()?;
    let records_tape = !arguments.headless || arguments.save_to.is_some();
    let mut options = arguments.hardware.added_to(Options {
        seed: arguments.seed,
        records_tape,
        ..arguments.building.options()?
    })?;
    if let Some(script) = &script {
        options = script.tests[0].settings.under(&options);
    }
    let loaded = match (&arguments.file, &script) {
        (Some(file), _) if arguments.watch && file.is_file() => terminal::open(file, &options).ok(),
        (Some(file), _) => Some(terminal::open(file, &options)?),
        (None, Some(script)) => {
            let (settings, mut findings) = (&script.tests[0].settings, Findings::default());
            let loaded = settings.load(&script.path, &options, &mut findings);
            terminal::report(settings.program_file(&script.path), &findings);
            loaded?
        }
        (None, None) => options.model.map(Loaded::prompt),
    };
    if !arguments.headless {
        return in_window(arguments, loaded, options, script);
    }
    let loaded = loaded.ok_or(Failure::Usage(
        "without a window, give a file or --machine".into(),
    ))?;
    headless(
        &loaded,
        &options,
        script.as_ref(),
        arguments.save_to.as_deref(),
    )
}

fn headless(
    loaded: &Loaded,
    options: &Options,
    script: Option<&Script>,
    save_to: Option<&Path>,
) -> Outcome {
    let mut session = Session::start(loaded, options)?;
    session
        .finish_loading()
        .map_err(|error| Error::in_file(&loaded.file, error))?;
    let played = match script {
        Some(script) => Player::new(&mut session, Rules::default())
            .play(&script.tests[0])
            .map_err(|failure| {
                Error::in_file(
                    format!("{}:{}", script.path.display(), failure.line),
                    failure.message,
                )
            }),
        None => {
            session.run_until_idle(session.frames_in(HEADLESS_SECONDS));
            Ok(())
        }
    };
    terminal::print(&session.screen().to_string())?;
    if let Some(folder) = save_to {
        for saved in session.take_saved(true) {
            terminal::note(&format!("saved {}", saved.write_in(folder)?.display()));
        }
    }
    Ok(played?)
}

#[cfg(feature = "window")]
fn in_window(
    arguments: Run,
    loaded: Option<Loaded>,
    options: Options,
    script: Option<Script>,
) -> Outcome {
    let Run {
        file,
        watch,
        save_to,
        record,
        ..
    } = arguments;
    Ok(typein_window::run(typein_window::Launch {
        file,
        loaded,
        options,
        script,
        watch,
        save_to,
        record,
    })?)
}

#[cfg(not(feature = "window"))]
fn in_window(_: Run, _: Option<Loaded>, _: Options, _: Option<Script>) -> Outcome {
    Err(Failure::Usage(
        "this typein was built without a window; use `typein run --headless`".into(),
    ))
}
