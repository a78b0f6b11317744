//! What `assist` says, in the protocol's words.

use serde_json::{Value, json};
use typein_assist::{Analysis, Completion, Fault, Kind, Renumbering};
use typein_basic::Severity;

use super::document::Document;

/// In the order of [`token_type`].
const TOKEN_TYPES: [&str; 9] = [
    "label", "keyword", "function", "operator", "number", "string", "macro", "variable", "comment",
];

pub fn capabilities() -> Value {
    const WHOLE_TEXT: u8 = 1;
    json!({
        "textDocumentSync": { "openClose": true, "change": WHOLE_TEXT },
        "completionProvider": { "triggerCharacters": ["{"] },
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "codeActionProvider": { "codeActionKinds": ["quickfix", "refactor.rewrite"] },
        "semanticTokensProvider": {
            "legend": { "tokenTypes": TOKEN_TYPES, "tokenModifiers": [] },
            "full": true,
        },
    })
}

fn token_type(kind: Kind) -> usize {
    match kind {
        Kind::LineNumber => 0,
        Kind::Keyword => 1,
        Kind::Function => 2,
        Kind::Operator => 3,
        Kind::Number => 4,
        Kind::Text => 5,
        Kind::Escape => 6,
        Kind::Variable => 7,
        Kind::Remark => 8,
    }
}

/// The protocol's `CompletionItemKind`.
fn item_kind(kind: Kind) -> u8 {
    match kind {
        Kind::Function => 3,
        Kind::Variable => 6,
        Kind::Keyword => 14,
        Kind::LineNumber => 18,
        _ => 21,
    }
}

/// Markdown's fence must be longer than any that the text holds.
fn fenced(code: &str) -> String {
    let fence = "`".repeat(3 + code.matches('`').count());
    format!("{fence}\n{code}\n{fence}\n")
}

impl Document {
    fn diagnostic(&self, fault: &Fault) -> Value {
        let hint = fault.hint.as_ref().map(|hint| format!("\n{hint}"));
        json!({
            "range": self.range(&fault.range),
            "severity": if fault.severity == Severity::Error { 1 } else { 2 },
            "code": fault.code.name(),
            "source": "typein",
            "message": fault.message.clone() + &hint.unwrap_or_default(),
        })
    }

    pub fn diagnostics(&self) -> Value {
        let faults = self.listings.iter().flat_map(Analysis::faults);
        faults.map(|fault| self.diagnostic(&fault)).collect()
    }

    /// `None` if there is no such method. The error is for the user to read.
    pub fn answer(&self, method: &str, parameters: &Value) -> Option<Result<Value, String>> {
        let offset = self.offset(&parameters["position"]);
        let listing = self.listing_at(offset);
        let references = || listing?.references(offset);
        Some(Ok(match method.strip_prefix("textDocument/")? {
            "semanticTokens/full" => self.tokens(),
            "codeAction" => self.actions(&parameters["range"]),
            "completion" => {
                let completions = listing.into_iter().flat_map(|own| own.completions(offset));
                completions.map(|own| self.completion(&own)).collect()
            }
            "hover" => json!(listing.and_then(|own| own.hover(offset)).map(|hover| json!({
                "range": self.range(&hover.range),
                "contents": { "kind": "markdown", "value": fenced(&hover.code) + &hover.text },
            }))),
            "definition" => json!(references().map(|own| self.location(&own.definition))),
            "references" => json!(references().map(|own| {
                let is_wanted = parameters["context"]["includeDeclaration"] == true;
                let all = is_wanted
                    .then_some(&own.definition)
                    .into_iter()
                    .chain(&own.uses);
                Value::from_iter(all.map(|range| self.location(range)))
            })),
            "prepareRename" => {
                let name = listing.and_then(|own| own.variable_at(offset));
                json!(name.map(|range| self.range(&range)))
            }
            "rename" => {
                let name = parameters["newName"].as_str().unwrap_or_default();
                let listing = listing.ok_or_else(|| "there is no variable here".into());
                let edits = listing.and_then(|own| own.rename(offset, name));
                return Some(edits.map(|edits| self.workspace_edit(&edits)));
            }
            _ => return None,
        }))
    }

    fn completion(&self, completion: &Completion) -> Value {
        json!({
            "label": completion.label,
            "detail": completion.detail,
            "kind": item_kind(completion.kind),
            "filterText": completion.label.replace(' ', ""),
            "textEdit": self.text_edit(&completion.edit),
        })
    }

    /// Each token is five numbers, and its place is given from the one before it.
    fn tokens(&self) -> Value {
        let mut colours = Vec::from_iter(self.listings.iter().flat_map(Analysis::colours));
        colours.sort_by_key(|own| own.range.start);
        let mut data = Vec::new();
        let mut previous = (0, 0);
        for coloured in colours {
            let (line, column) = self.line_and_column(coloured.range.start);
            let row = self.text[coloured.range].split(['\r', '\n']).next();
            let length = row.unwrap_or_default().encode_utf16().count();
            let step = if line == previous.0 {
                column - previous.1
            } else {
                column
            };
            data.extend([
                line - previous.0,
                step,
                length,
                token_type(coloured.kind),
                0,
            ]);
            previous = (line, column);
        }
        json!({ "data": data })
    }

    fn actions(&self, range: &Value) -> Value {
        let (start, end) = (self.offset(&range["start"]), self.offset(&range["end"]));
        let [first, last] = [start, end].map(|offset| self.line_and_column(offset).0);
        let is_near =
            |own: &Fault| (first..=last).contains(&self.line_and_column(own.range.start).0);
        let mut actions = Vec::new();
        for fault in self
            .listings
            .iter()
            .flat_map(Analysis::faults)
            .filter(is_near)
        {
            actions.extend(fault.fixes.iter().map(|fix| {
                json!({
                    "title": fix.title,
                    "kind": "quickfix",
                    "diagnostics": [self.diagnostic(&fault)],
                    "edit": self.workspace_edit(&fix.edits),
                })
            }));
        }
        actions.extend(self.listing_at(start).and_then(|own| self.renumbering(own)));
        actions.into()
    }

    fn renumbering(&self, listing: &Analysis) -> Option<Value> {
        let renumbered = listing.renumber(&Renumbering::default()).ok();
        let renumbered = renumbered.filter(|own| !own.edits.is_empty())?;
        let mut title = String::from("Renumber from 10 in steps of 10");
        if let Some(first) = renumbered.warnings.first() {
            let count = renumbered.warnings.len();
            title += &format!(" ({count} to check by hand; {first})");
        }
        let edit = self.workspace_edit(&renumbered.edits);
        Some(json!({ "title": title, "kind": "refactor.rewrite", "edit": edit }))
    }
}
