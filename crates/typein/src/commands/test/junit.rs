//! The results as JUnit XML, with a suite for each script.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use typein_runner::printable;

use super::case::{Case, Verdict};

type Results<'a> = [(&'a Case<'a>, &'a Verdict)];
type Xml = Writer<Vec<u8>>;

pub fn document(results: &Results) -> io::Result<Vec<u8>> {
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    group(&mut xml, "testsuites", "typein", results, |xml| {
        results
            .chunk_by(|a, b| std::ptr::eq(a.0.script, b.0.script))
            .try_for_each(|suite| {
                let script = printable(&suite[0].0.script.path.to_string_lossy());
                group(xml, "testsuite", &script, suite, |xml| {
                    suite
                        .iter()
                        .try_for_each(|(case, verdict)| one(xml, &script, case, verdict))
                })
            })
    })?;
    Ok([xml.into_inner(), b"\n".to_vec()].concat())
}

fn group(
    xml: &mut Xml,
    element: &str,
    name: &str,
    results: &Results,
    content: impl FnOnce(&mut Xml) -> io::Result<()>,
) -> io::Result<()> {
    let failures = results
        .iter()
        .filter(|(_, verdict)| verdict.failure.is_some())
        .count()
        .to_string();
    let time = format!(
        "{:.3}",
        results
            .iter()
            .map(|(_, verdict)| verdict.seconds)
            .sum::<f64>()
    );
    let attributes = [
        ("name", name),
        ("tests", &results.len().to_string()),
        ("failures", &failures),
        ("time", &time),
    ];
    xml.create_element(element)
        .with_attributes(attributes)
        .write_inner_content(content)
        .map(drop)
}

fn one(xml: &mut Xml, script: &str, case: &Case, verdict: &Verdict) -> io::Result<()> {
    let (name, time) = (
        printable(if case.name.is_empty() {
            script
        } else {
            &case.name
        }),
        format!("{:.3}", verdict.seconds),
    );
    let element = xml.create_element("testcase").with_attributes([
        ("name", name.as_str()),
        ("classname", script),
        ("time", &time),
    ]);
    let Some(fault) = &verdict.failure else {
        return element.write_empty().map(drop);
    };
    let failure = |xml: &mut Xml| {
        let element = xml
            .create_element("failure")
            .with_attribute(("message", printable(&fault.message).as_str()));
        element
            .write_text_content(BytesText::new(&printable(&fault.details)))
            .map(drop)
    };
    element.write_inner_content(failure).map(drop)
}
