//! `typein check` and `typein port`, which both work on a listing's text.

use std::path::Path;

use serde_json::json;
use typein_basic::{Diagnostic, Findings, Severity, Source};
use typein_files::FileSystem;
use typein_model::Model;
use typein_prepare::Request;
use typein_runner::{Error, Files, Loaded, Options, diagnostics, games};

use super::list::text_of;
use crate::arguments::{Check, Format, Port};
use crate::failure::{Failure, Outcome};
use crate::terminal;

/// A document's bytes, or an image's listing together with its machine.
fn read(
    files: &FileSystem,
    file: &Path,
    options: &Options,
) -> Outcome<(Vec<u8>, Request, Option<Model>)> {
    if let Some(game) = games::named(&file.to_string_lossy()).filter(|_| !file.is_file()) {
        let own = options.model.filter(|model| game.models.contains(model));
        let model = own.unwrap_or(game.models[0]);
        return Ok((
            game.listing_for(model).into(),
            options.request("game.bas"),
            Some(model),
        ));
    }
    let (bytes, name) = (
        files.read(file)?,
        file.file_name().unwrap_or_default().to_string_lossy(),
    );
    if Loaded::is_document(&name, &bytes) && options.program_name.is_none() {
        return Ok((bytes, options.request(&name), None));
    }
    let as_stored = Options {
        no_port: true,
        listing: options.listing,
        program_name: options.program_name.clone(),
        ..Options::default()
    };
    let loaded = Loaded::of_bytes(
        &file.to_string_lossy(),
        &bytes,
        &as_stored,
        &mut Findings::default(),
    )?;
    let text =
        text_of(&loaded)?.ok_or_else(|| Error::in_file(&loaded.file, "this holds no listing"))?;
    Ok((
        text.into_bytes(),
        Request {
            listing: None,
            ..options.request("image.bas")
        },
        Some(loaded.model),
    ))
}

pub fn check(
    files: &FileSystem,
    Check {
        file,
        reading,
        format,
    }: &Check,
) -> Outcome {
    let (bytes, request, own_model) = read(files, file, &reading.options())?;
    let mut findings = Findings::default();
    let model = typein_prepare::check(
        &bytes,
        &Request {
            model: request.model.or(own_model),
            ..request
        },
        &mut findings,
    );
    let errors = findings.count(Severity::Error);
    if *format == Format::Json {
        let diagnostics: Vec<_> = findings.diagnostics.iter().map(as_json).collect();
        let (file, machine) = (file.to_string_lossy(), model.map(Model::name));
        let all = json!({
            "version": 1,
            "file": file,
            "machine": machine,
            "notes": diagnostics::notes(&findings),
            "diagnostics": diagnostics,
        });
        terminal::print(&format!("{all:#}\n"))?;
    } else {
        terminal::report(file, &findings);
        let counted = |count: usize, what: &str| {
            format!("{count} {what}{}", if count == 1 { "" } else { "s" })
        };
        let (errors, warnings) = (
            counted(errors, "error"),
            counted(findings.count(Severity::Warning), "warning"),
        );
        model.inspect(|model| terminal::note(&format!("{errors} and {warnings} on the {model}")));
    }
    if errors == 0 {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

fn as_json(diagnostic: &Diagnostic) -> serde_json::Value {
    let place = diagnostic.place.as_ref();
    json!({
        "severity": diagnostic.severity,
        "code": diagnostic.code.name(),
        "message": diagnostic.message,
        "hint": diagnostics::hint_text(diagnostic),
        "basic_line": diagnostic.line,
        "file_line": place.map(|place| place.file_line()),
        "column": place.map(|place| place.columns().start + 1),
        "length": place.map(|place| place.columns().len()),
    })
}

pub fn port(
    files: &FileSystem,
    Port {
        file,
        reading,
        dialect,
    }: &Port,
) -> Outcome {
    let (bytes, request, own_model) = read(files, file, &reading.options())?;
    let mut findings = Findings::default();
    let from = dialect.from.or(own_model.map(Source::Machine));
    let prepared = typein_prepare::prepare(&bytes, &Request { from, ..request }, &mut findings);
    terminal::report(file, &findings);
    terminal::print(&prepared.ok_or(Failure::Reported)?.listing.to_string())
}
