//! `typein renumber`.

use typein_assist::{Analysis, Renumbering, apply};
use typein_basic::{Code, Findings};
use typein_files::FileSystem;
use typein_reader::Text;
use typein_runner::{Error, Files, Loaded};

use crate::arguments::Renumber;
use crate::failure::{Failure, Outcome};
use crate::terminal;

pub fn renumber(files: &FileSystem, arguments: Renumber) -> Outcome {
    let Renumber {
        file,
        reading,
        start,
        step,
        range,
        output,
        in_place,
    } = arguments;
    let fault = |cause: &str| Error::in_file(file.display(), cause);
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let bytes = files.read(&file)?;
    if !Loaded::is_document(&name, &bytes) {
        return Err(fault("this is an image; `typein list` gives its listing").into());
    }
    let Text { text, encoding } = typein_reader::decode(&bytes);
    let analysis = Analysis::new(&text, &reading.options().request(&name));
    // A row that was not read as a line would be left behind under its old number.
    let mut findings = Findings::default();
    let unread = analysis
        .findings()
        .diagnostics
        .iter()
        .filter(|own| own.code == Code::LeftOut || own.is_error() && !analysis.has_listing());
    findings.diagnostics.extend(unread.cloned());
    if findings.has_errors() {
        terminal::report(&file, &findings);
        return Err(Failure::Reported);
    }

    let lines = range.unwrap_or(Renumbering::default().lines);
    let renumbered = analysis.renumber(&Renumbering { start, step, lines });
    let renumbered = renumbered.map_err(|cause| fault(&cause))?;
    findings.diagnostics.extend(renumbered.warnings);
    findings.tidy();
    terminal::report(&file, &findings);
    let text = apply(&text, &renumbered.edits);
    let unwritable = || fault("it has bytes that cannot be written back; save it as UTF-8");
    let bytes = encoding.encode(&text).ok_or_else(unwritable)?;
    match output {
        Some(output) => Ok(files.save(&output, &bytes)?),
        None if in_place => Ok(files.rewrite(&file, &bytes)?),
        None => terminal::file(&bytes, &text),
    }
}
