//! `typein run`.

use typein_basic::Findings;
use typein_files::FileSystem;
use typein_model::Model;
use typein_runner::script::{Rules, Script, ScriptRun};
use typein_runner::{Awaited, Error, Files, Loaded, Medium, Options, Session, Wait};

use crate::arguments::Run;
use crate::failure::{Failure, Outcome};
use crate::terminal;

const HEADLESS_SECONDS: u32 = 60;

pub fn run(files: &FileSystem, arguments: Run) -> Outcome {
    let script = arguments
        .script
        .as_deref()
        .map(|path| Script::open(files, path))
        .transpose()?;
    let chosen = Options {
        seed: arguments.seed,
        records_tape: !arguments.headless || arguments.save_to.is_some(),
        keeps_paper: arguments.printer.is_some(),
        ..arguments.building.options()?
    };
    let mut options = arguments.hardware.added_to(files, chosen)?;
    if let Some(script) = &script {
        options = script.tests[0].settings.under(&options);
    }
    options.media = media(files, &arguments, options.model)?;
    options.model = options.model.or(options.media.first().map(Medium::model));
    let loaded = match (&arguments.file, &script) {
        (Some(file), _) if arguments.watch && file.is_file() => {
            terminal::open(files, file, &options).ok()
        }
        (Some(file), _) => Some(terminal::open(files, file, &options)?),
        (None, Some(script)) => {
            let settings = &script.tests[0].settings;
            let mut findings = Findings::default();
            let loaded = settings.load(&files.shared(), &script.path, &options, &mut findings);
            terminal::report(settings.program_file(&script.path), &findings);
            loaded?
        }
        (None, None) => options.model.map(Loaded::prompt),
    };
    arguments
        .printer
        .iter()
        .try_for_each(|paper| files.check_output(paper))?;
    if !arguments.headless {
        return in_window(files, arguments, loaded, options, script);
    }
    let lack = || Failure::Usage("without a window, give a file or --machine".into());
    let mut session = Session::started(&loaded.ok_or_else(lack)?, &options)?;
    headless(files, &mut session, script.as_ref(), &arguments)
}

/// What `--tape` and `--disk` put in.
fn media(files: &FileSystem, arguments: &Run, model: Option<Model>) -> Outcome<Vec<Medium>> {
    let options = Options {
        model,
        ..Options::default()
    };
    let mut media = Vec::new();
    for (path, is_disk) in [(&arguments.tape, false), (&arguments.disk, true)] {
        let Some(path) = path else { continue };
        let loaded = terminal::open_medium(files, path, &options)?;
        media.push(match loaded.disk.clone() {
            Some(disk) if is_disk => Medium::Disk(disk),
            None if is_disk => return Err(Error::in_file(&loaded.file, "this is no disk").into()),
            _ => Medium::Tape(loaded.to_tape(loaded.name(), None)?),
        });
    }
    Ok(media)
}

fn headless(
    files: &FileSystem,
    session: &mut Session,
    script: Option<&Script>,
    Run {
        save_to, printer, ..
    }: &Run,
) -> Outcome {
    let played = match script {
        Some(script) => ScriptRun::new(session, &files.shared(), Rules::default())
            .play(&script.tests[0])
            .map_err(|failure| {
                let place = format!("{}:{}", script.path.display(), failure.line);
                Error::in_file(place, failure.message)
            }),
        None => {
            Wait::new(session, Awaited::Idle, session.frames_in(HEADLESS_SECONDS)).run(session);
            Ok(())
        }
    };
    // What was saved is kept even if the screen cannot be printed.
    let printed = terminal::print(&session.screen().to_string());
    terminal::notices(session);
    if let Some(folder) = save_to {
        for saved in session.take_saved(true) {
            let file = saved.file()?;
            let path = files.write_new(folder, &file.name, file.extension, &file.bytes)?;
            terminal::note(&format!("saved {}", path.display()));
        }
    }
    if let Some(path) = printer {
        files.save(path, &session.paper().file_for(path)?)?;
    }
    printed.and(Ok(played?))
}

#[cfg(feature = "window")]
fn in_window(
    files: &FileSystem,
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
        speed,
        printer,
        ..
    } = arguments;
    let launch = typein_window::Launch {
        file,
        loaded,
        options,
        script,
        watch,
        save_to,
        record,
        speed,
        printer,
        files: files.clone(),
    };
    Ok(typein_window::run(launch)?)
}

#[cfg(not(feature = "window"))]
fn in_window(_: &FileSystem, _: Run, _: Option<Loaded>, _: Options, _: Option<Script>) -> Outcome {
    let cause = "this typein was built without a window; use `typein run --headless`";
    Err(Failure::Usage(cause.into()))
}
