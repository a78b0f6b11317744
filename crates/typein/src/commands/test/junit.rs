//! The results as JUnit XML, with a suite for each script.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use typein_runner::{Error, printable};

use super::case::{CaseResult, Fault};

type Xml = Writer<Vec<u8>>;

struct Row<'a> {
    suite: String,
    name: &'a str,
    seconds: f64,
    fault: Option<&'a Fault>,
}

/// `failure` is one of the run as a whole, which gets a case of its own.
pub fn document(results: &[CaseResult], failure: Option<&Error>) -> Vec<u8> {
    let whole = failure.map(Fault::of);
    let mut rows = Vec::from_iter(results.iter().map(|result| Row {
        suite: printable(&result.case.script.path.to_string_lossy()),
        name: &result.case.name,
        seconds: result.seconds,
        fault: result.fault.as_ref(),
    }));
    if whole.is_some() {
        rows.push(Row {
            suite: "typein".into(),
            name: "the run",
            seconds: 0.0,
            fault: whole.as_ref(),
        });
    }
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    write(&mut xml, &rows).expect("writing to memory cannot fail");
    [xml.into_inner(), b"\n".to_vec()].concat()
}

fn write(xml: &mut Xml, rows: &[Row]) -> io::Result<()> {
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    group(xml, "testsuites", "typein", rows, |xml| {
        rows.chunk_by(|one, next| one.suite == next.suite)
            .try_for_each(|suite| {
                group(xml, "testsuite", &suite[0].suite, suite, |xml| {
                    suite.iter().try_for_each(|row| case(xml, row))
                })
            })
    })
}

fn group(
    xml: &mut Xml,
    element: &str,
    name: &str,
    rows: &[Row],
    content: impl FnOnce(&mut Xml) -> io::Result<()>,
) -> io::Result<()> {
    let tests = rows.len().to_string();
    let failures = rows
        .iter()
        .filter(|row| row.fault.is_some())
        .count()
        .to_string();
    let time = format!("{:.3}", rows.iter().map(|row| row.seconds).sum::<f64>());
    let attributes = [
        ("name", name),
        ("tests", &tests),
        ("failures", &failures),
        ("time", &time),
    ];
    xml.create_element(element)
        .with_attributes(attributes)
        .write_inner_content(content)
        .map(drop)
}

fn case(xml: &mut Xml, row: &Row) -> io::Result<()> {
    let name = printable(if row.name.is_empty() {
        &row.suite
    } else {
        row.name
    });
    let time = format!("{:.3}", row.seconds);
    let attributes = [
        ("name", name.as_str()),
        ("classname", &row.suite),
        ("time", &time),
    ];
    let element = xml.create_element("testcase").with_attributes(attributes);
    let Some(fault) = row.fault else {
        return element.write_empty().map(drop);
    };
    let failure = |xml: &mut Xml| {
        let message = printable(&fault.message);
        let element = xml
            .create_element("failure")
            .with_attribute(("message", message.as_str()));
        element
            .write_text_content(BytesText::new(&printable(&fault.details)))
            .map(drop)
    };
    element.write_inner_content(failure).map(drop)
}
