//! What the editor asks of [`typein_assist`], with places as JavaScript counts them.

use serde::Serialize;
use tsify::{Ts, Tsify};
use typein_assist::{Kind, Renumbering};
use typein_basic::Severity;
use typein_model::Model;
use wasm_bindgen::prelude::*;

use crate::offsets::Offsets;
use crate::problem::{Problem, Result, send, send_all};
use crate::request::MachineName;

#[wasm_bindgen]
pub struct Analysis {
    analysis: typein_assist::Analysis,
    offsets: Offsets,
}

#[derive(Serialize, Tsify)]
pub struct Coloured {
    from: usize,
    to: usize,
    /// A class in the style sheet.
    kind: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Underline {
    from: usize,
    to: usize,
    is_error: bool,
    message: String,
    #[tsify(optional)]
    hint: Option<String>,
    fixes: Vec<Fix>,
}

#[derive(Serialize, Tsify)]
pub struct Fix {
    title: String,
    edits: Vec<Edit>,
}

#[derive(Serialize, Tsify)]
pub struct Edit {
    from: usize,
    to: usize,
    insert: String,
}

#[derive(Serialize, Tsify)]
pub struct Completion {
    label: String,
    detail: String,
    edit: Edit,
}

#[derive(Serialize, Tsify)]
pub struct Hover {
    from: usize,
    to: usize,
    code: String,
    text: String,
}

#[derive(Serialize, Tsify)]
pub struct Renumbered {
    edits: Vec<Edit>,
    warnings: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct Graphic {
    /// The escape that writes it.
    text: String,
    name: String,
    /// Its pixels, unless it is a control code.
    #[tsify(optional)]
    rows: Option<Vec<u8>>,
}

fn class_of(kind: Kind) -> &'static str {
    match kind {
        Kind::LineNumber => "line-number",
        Kind::Keyword => "keyword",
        Kind::Function => "function",
        Kind::Operator => "operator",
        Kind::Number => "number",
        Kind::Text => "text",
        Kind::Escape => "escape",
        Kind::Variable => "variable",
        Kind::Remark => "remark",
    }
}

impl Analysis {
    fn edit(&self, edit: typein_assist::Edit) -> Edit {
        Edit {
            from: self.offsets.to_units(edit.range.start),
            to: self.offsets.to_units(edit.range.end),
            insert: edit.text,
        }
    }

    fn edits(&self, edits: Vec<typein_assist::Edit>) -> Vec<Edit> {
        edits.into_iter().map(|edit| self.edit(edit)).collect()
    }
}

#[wasm_bindgen]
impl Analysis {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, machine: Ts<MachineName>) -> Result<Self> {
        let request = typein_assist::Request {
            name: "listing.bas".into(),
            model: Some(machine.to_rust()?.into()),
            ..Default::default()
        };
        Ok(Self {
            analysis: typein_assist::Analysis::new(text, &request),
            offsets: Offsets::of(text),
        })
    }

    pub fn colours(&self) -> Result<Vec<Ts<Coloured>>> {
        send_all(self.analysis.colours().into_iter().map(|part| Coloured {
            from: self.offsets.to_units(part.range.start),
            to: self.offsets.to_units(part.range.end),
            kind: class_of(part.kind).into(),
        }))
    }

    pub fn faults(&self) -> Result<Vec<Ts<Underline>>> {
        let fix = |fix: typein_assist::Fix| Fix {
            title: fix.title,
            edits: self.edits(fix.edits),
        };
        send_all(self.analysis.faults().into_iter().map(|fault| Underline {
            from: self.offsets.to_units(fault.range.start),
            to: self.offsets.to_units(fault.range.end),
            is_error: fault.severity == Severity::Error,
            message: fault.message,
            hint: fault.hint,
            fixes: fault.fixes.into_iter().map(fix).collect(),
        }))
    }

    pub fn completions(&self, place: usize) -> Result<Vec<Ts<Completion>>> {
        let found = self.analysis.completions(self.offsets.to_bytes(place));
        send_all(found.into_iter().map(|completion| Completion {
            label: completion.label,
            detail: completion.detail,
            edit: self.edit(completion.edit),
        }))
    }

    pub fn hover(&self, place: usize) -> Result<Option<Ts<Hover>>> {
        let found = self.analysis.hover(self.offsets.to_bytes(place));
        let hover = found.map(|hover| Hover {
            from: self.offsets.to_units(hover.range.start),
            to: self.offsets.to_units(hover.range.end),
            code: hover.code,
            text: hover.text,
        });
        hover.map(send).transpose()
    }

    /// Where the BASIC line with this number starts.
    #[wasm_bindgen(js_name = lineStart)]
    pub fn line_start(&self, number: u32) -> Option<usize> {
        let range = self.analysis.line_range(number)?;
        Some(self.offsets.to_units(range.start))
    }

    /// The edits that number all lines in tens.
    pub fn renumber(&self) -> Result<Ts<Renumbered>> {
        let renumbered = self.analysis.renumber(&Renumbering::default());
        let renumbered =
            renumbered.map_err(|cause| Problem::new("The listing cannot be renumbered", cause))?;
        let warnings = renumbered.warnings.into_iter();
        send(Renumbered {
            edits: self.edits(renumbered.edits),
            warnings: warnings.map(|warning| warning.message).collect(),
        })
    }
}

#[wasm_bindgen]
pub fn palette(machine: Ts<MachineName>) -> Result<Vec<Ts<Graphic>>> {
    let model: Model = machine.to_rust()?.into();
    send_all(
        typein_assist::palette(model)
            .into_iter()
            .map(|graphic| Graphic {
                rows: typein_page::glyph(model, graphic.code).filter(|_| !graphic.is_control),
                text: graphic.text,
                name: graphic.name,
            }),
    )
}
