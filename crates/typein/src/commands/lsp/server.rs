//! Takes the client's messages in turn, and keeps its open texts.

use std::collections::HashMap;

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, json};
use typein_model::Model;
use typein_runner::Error;

use super::answers::capabilities;
use super::document::Document;
use crate::failure::Outcome;

struct Server {
    model: Option<Model>,
    documents: HashMap<String, Document>,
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
    };
    for message in &connection.receiver {
        let reply = match message {
            Message::Request(request)
                if connection.handle_shutdown(&request).map_err(broken)? =>
            {
                break;
            }
            Message::Request(request) => Some(server.answer(request).into()),
            Message::Notification(notification) => server.note(notification).map(Message::from),
            Message::Response(_) => None,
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
        self.documents.remove(uri);
        let mut diagnostics = json!([]);
        if let Some(text) = text {
            let document = Document::new(uri, text.into(), self.model);
            diagnostics = document.diagnostics();
            self.documents.insert(uri.into(), document);
        }
        let mut published = json!({ "uri": uri, "diagnostics": diagnostics });
        if let Some(version) = params["textDocument"]["version"].as_i64() {
            published["version"] = version.into();
        }
        Some(Notification::new(
            "textDocument/publishDiagnostics".into(),
            published,
        ))
    }
}
