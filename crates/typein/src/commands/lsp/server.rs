//! Takes the client's messages in turn, and keeps its open texts.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, json};
use typein_model::Model;
use typein_runner::Error;

use super::answers::capabilities;
use super::document::Document;
use crate::failure::Outcome;

/// Choosing a machine reads the text as each of them does. So a text of this many bytes keeps its
/// machine through a change, and gets another only after a pause.
const LONG_TEXT: usize = 8000;
const PAUSE: Duration = Duration::from_millis(400);

struct Server {
    model: Option<Model>,
    documents: HashMap<String, Document>,
    /// The texts that have kept their machine through a change.
    unsettled: BTreeSet<String>,
}

fn broken(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("the editor's messages cannot be read: {cause}"))
}

pub fn serve(model: Option<Model>) -> Outcome {
    let (connection, threads) = Connection::stdio();
    let settings = connection.initialize(capabilities()).map_err(broken)?;
    let asked = settings["initializationOptions"]["machine"].as_str();
    let mut server = Server {
        model: asked.and_then(|name| name.parse().ok()).or(model),
        documents: HashMap::new(),
        unsettled: BTreeSet::new(),
    };
    loop {
        let reply = match connection.receiver.recv_timeout(PAUSE) {
            Ok(Message::Request(request)) => {
                if connection.handle_shutdown(&request).map_err(broken)? {
                    break;
                }
                Some(server.answer(request).into())
            }
            Ok(Message::Notification(notification)) => server.note(notification).map(Message::from),
            Ok(Message::Response(_)) => None,
            Err(silence) if silence.is_timeout() => server.settle().map(Message::from),
            Err(_) => break,
        };
        if reply.is_some_and(|reply| connection.sender.send(reply).is_err()) {
            break;
        }
    }
    drop(connection);
    Ok(threads.join().map_err(broken)?)
}

fn uri_in(parameters: &Value) -> &str {
    parameters["textDocument"]["uri"]
        .as_str()
        .unwrap_or_default()
}

impl Server {
    fn answer(&self, Request { id, method, params }: Request) -> Response {
        let document = self.documents.get(uri_in(&params));
        match document.map(|own| own.answer(&method, &params)) {
            Some(Some(Ok(result))) => Response::new_ok(id, result),
            Some(Some(Err(cause))) => Response::new_err(id, ErrorCode::RequestFailed as i32, cause),
            None if method.starts_with("textDocument/") => Response::new_ok(id, Value::Null),
            _ => Response::new_err(id, ErrorCode::MethodNotFound as i32, method),
        }
    }

    /// Gives the diagnostics of a text that has changed.
    fn note(&mut self, Notification { method, params }: Notification) -> Option<Notification> {
        let uri = uri_in(&params);
        let text = match method.as_str() {
            "textDocument/didOpen" => Some(params["textDocument"]["text"].as_str()?),
            "textDocument/didChange" => {
                Some(params["contentChanges"].as_array()?.last()?["text"].as_str()?)
            }
            "textDocument/didClose" => None,
            _ => return None,
        };
        let before = self.documents.remove(uri);
        let mut diagnostics = json!([]);
        if let Some(text) = text {
            let is_long = |old: &Document| old.text.len().min(text.len()) > LONG_TEXT;
            let kept = before.filter(is_long).and_then(|old| old.only_model());
            if kept.is_some() {
                self.unsettled.insert(uri.into());
            }
            let document = Document::new(uri, text.into(), self.model.or(kept));
            diagnostics = document.diagnostics();
            self.documents.insert(uri.into(), document);
        }
        let version = params["textDocument"]["version"].as_i64();
        Some(published(uri, diagnostics, version))
    }

    /// Chooses a text's machine afresh, and gives its diagnostics if that is another.
    fn settle(&mut self) -> Option<Notification> {
        let uri = self.unsettled.pop_first()?;
        let document = self.documents.get_mut(&uri)?;
        let kept = document.only_model();
        *document = Document::new(&uri, document.text.clone(), self.model);
        (document.only_model() != kept).then(|| published(&uri, document.diagnostics(), None))
    }
}

fn published(uri: &str, diagnostics: Value, version: Option<i64>) -> Notification {
    let mut parameters = json!({ "uri": uri, "diagnostics": diagnostics });
    if let Some(version) = version {
        parameters["version"] = version.into();
    }
    Notification::new("textDocument/publishDiagnostics".into(), parameters)
}
