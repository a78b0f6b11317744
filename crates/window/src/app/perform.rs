//! Carries out the commands.

use typein_model::Model;
use typein_player::{Finger, Player};
use typein_runner::games::GAMES;

use super::{App, Purpose, Request};
use crate::command::{Answer, Command};
use crate::origin::{Material, Origin};
use crate::state::{Departure, EditorRequest, Focus, Overlay, Work};

const POINTER: Finger = Finger(0);

impl App {
    pub fn perform(&mut self, command: Command) {
        if !self.state.can(command) {
            return;
        }
        self.changes.interface = true;
        match (command, self.state.overlay.take()) {
            (Command::Answer(answer), Some(overlay)) => self.answer(answer, overlay),
            (Command::Answer(_), None) => self.loading = None,
            (Command::Menu(index), Some(Overlay::Menu(open, _))) if index == open => {}
            (Command::Menu(index), _) => self.show(Overlay::Menu(index, None)),
            (Command::SaveListing, Some(overlay @ Overlay::Unsaved(..))) => {
                self.answer(Answer::Accept, overlay);
            }
            (Command::CopyScreen, Some(Overlay::Trouble(trouble))) => {
                self.copy("the message", trouble.problem.to_string());
                self.show(Overlay::Trouble(trouble));
            }
            (Command::RunOn(model), Some(Overlay::Trouble(trouble))) => match trouble.retry {
                Some(origin) => self.start(self.moved(origin, model), true),
                None => self.depart(Departure::Port(model)),
            },
            // A question stays open through what does not bear on it.
            (Command::Cap(_) | Command::CopyScreen | Command::CopyListing, overlay) => {
                self.state.overlay = overlay.filter(|own| !matches!(own, Overlay::Menu(..)));
                self.perform_on_machine(command);
            }
            _ => self.perform_plainly(command),
        }
    }

    fn answer(&mut self, answer: Answer, overlay: Overlay) {
        match (answer, overlay) {
            (Answer::Accept, Overlay::Line(line, _)) => {
                let entered = self.state.shown_mut().map(|own| own.enter_line(&line));
                if let Some(Err(problem)) = entered {
                    self.show(Overlay::Line(line, Some(problem)));
                }
            }
            (Answer::Accept, Overlay::Unsaved(work, then)) => self.save_listing(work, Some(then)),
            (Answer::Discard, Overlay::Unsaved(work, then)) => self.depart_unsaved(work, then),
            (Answer::Accept, Overlay::Recovery(_)) => self.depart(Departure::Recover),
            (Answer::Discard, Overlay::Recovery(_)) => {
                self.drop_left_draft();
                self.offer_draft();
            }
            (Answer::Choice(index), Overlay::Trouble(trouble)) => {
                if let Some((choice, mut origin)) =
                    trouble.problem.choices.get(index).zip(trouble.retry)
                {
                    origin.options = origin.options.with(choice);
                    self.depart(Departure::Start(origin.into()));
                }
            }
            (Answer::Accept, Overlay::Dropped(path)) => self.open_file(path),
            (Answer::Insert, Overlay::Dropped(path)) => self.insert(&path),
            (Answer::Edit, Overlay::Trouble(trouble)) => {
                let is_free = !self.state.document.is_unsaved();
                let document = trouble.document.filter(|_| is_free);
                self.open_editor(document.unwrap_or_else(|| self.state.document.clone()));
            }
            _ => {}
        }
    }

    fn perform_plainly(&mut self, command: Command) {
        match command {
            Command::Open => self.ask_for_file(Purpose::Open),
            Command::OpenRecent(index) => {
                let file = self.state.settings.recent.get(index).cloned();
                file.into_iter().for_each(|file| self.open_file(file));
            }
            Command::LoadSnapshot => {
                let file = self.state.snapshot.clone().map(Material::File);
                let origin = file.map(|file| Origin::new(file, self.defaults.options_for(None)));
                origin
                    .into_iter()
                    .for_each(|own| self.depart(Departure::Restart(own.into())));
            }
            Command::OtherPrograms => self.offer_programs(),
            Command::Insert => self.ask_for_file(Purpose::Insert),
            Command::SavePaper => self.ask_for_file(Purpose::Paper),
            Command::Recover => self.offer_draft(),
            Command::StartScreen => {
                self.release_keys();
                self.state.shows_start_screen ^= true;
            }
            Command::Game(index) => {
                let game = &GAMES[index];
                let model = self.defaults.model.filter(|own| game.models.contains(own));
                self.start_new(Material::Game(game), model);
            }
            Command::Prompt(model) => self.start_new(Material::Prompt, Some(model)),
            Command::Restart => {
                let origin = self.state.run.as_ref().map(|run| run.origin.clone());
                origin
                    .into_iter()
                    .for_each(|own| self.depart(Departure::Restart(own.into())));
            }
            Command::PreviousMachine => self.swap_machines(),
            Command::RunOn(model) if self.is_text_ahead() => self.run_text(Some(model)),
            Command::RunOn(model) => self.depart(Departure::Port(model)),
            Command::Quit => self.depart(Departure::Quit),

            Command::SaveListing if self.state.is_editing() => {
                self.save_listing(Work::Editor, None)
            }
            Command::SaveListing => self.save_listing(Work::Machine, None),
            Command::SaveTape => self.ask_for_file(Purpose::Tape),
            Command::SaveSnapshot => self.save_snapshot(),
            Command::Screenshot => self.save_screenshot(),
            Command::ChooseRom(socket) => {
                self.show(Overlay::Settings(None));
                self.ask_for_file(Purpose::Rom(socket));
            }

            Command::Editor if self.state.shows_editor && self.state.focus == Focus::Text => {
                self.state.shows_editor = false;
            }
            Command::CloseEditor => self.state.shows_editor = false,
            Command::Editor => self.ask_editor(EditorRequest::TakeKeys),
            Command::Find => self.ask_editor(EditorRequest::Find),
            Command::GoToLine => self.ask_editor(EditorRequest::GoToLine),
            Command::RunText => self.run_text(self.state.shown().map(Player::model)),
            Command::TakeProgram => self.depart(Departure::TakeProgram),

            Command::Paste => self.requests.push(Request::Paste),
            Command::TypeLine => self.show(Overlay::Line(String::new(), None)),
            Command::Keyboard => self.state.shows_keyboard ^= true,
            Command::FullScreen => self.requests.push(Request::ToggleFullScreen),
            Command::Settings => self.show(Overlay::Settings(None)),
            Command::Help => self.show(Overlay::Help),
            _ => self.perform_on_machine(command),
        }
    }

    fn perform_on_machine(&mut self, command: Command) {
        let Some(run) = &mut self.state.run else {
            return;
        };
        let player = &mut run.player;
        match command {
            Command::Player(action) => player.perform(action),
            Command::TearOffPaper => player.session_mut().tear_off_paper(),
            Command::CopyScreen => {
                let text = player.session().screen().to_string();
                self.copy("the screen", text);
            }
            Command::CopyListing => {
                let text = player.program_text();
                self.copy("the listing", text);
            }
            Command::Step if player.console().is_some() => player.debug("step"),
            Command::Debugger | Command::Step => player.toggle_debugger(),
            Command::AskDebugger => {
                player.enter_in_console(&std::mem::take(&mut self.state.console_line));
            }
            Command::Breakpoint(line) => player.toggle_breakpoint(line),
            Command::Cap(Some(name)) => player.press_cap(POINTER, name),
            Command::Cap(None) => player.release(POINTER),
            _ => {}
        }
    }

    /// Whether the editor's text, rather than the machine's program, is what the user is at.
    fn is_text_ahead(&self) -> bool {
        let is_current = self.state.document.is_in_machine || self.state.focus == Focus::Text;
        self.state.is_editing() && is_current && !self.state.is_unsaved(Work::Machine)
    }

    fn ask_editor(&mut self, request: EditorRequest) {
        let has_program = |player: &Player| !player.program_text().is_empty();
        if self.state.document.text.is_empty() && self.state.shown().is_some_and(has_program) {
            self.take_program();
        }
        self.release_keys();
        self.state.shows_editor = true;
        self.state.editor_request = Some(request);
    }

    fn run_text(&mut self, model: Option<Model>) {
        let document = &self.state.document;
        let material = Material::Edited {
            name: document.name.clone(),
            text: document.text.clone(),
        };
        let mut origin = Origin::new(material, self.defaults.options_for(model));
        if let Some(run) = self.state.run.as_ref().filter(|_| document.is_in_machine) {
            origin.options.from = run.origin.options.from;
            origin.options.listing = run.origin.options.listing;
        }
        self.state.editor_request = Some(EditorRequest::LeaveKeys);
        self.depart(Departure::Restart(origin.into()));
    }

    fn copy(&mut self, what: &str, text: String) {
        self.requests.push(Request::Copy(text));
        self.say(&format!("Copied {what}"));
    }

    pub fn paste(&mut self, text: Option<String>) {
        let Some(text) = text.filter(|text| !text.is_empty()) else {
            return self.say("There is no text on the clipboard");
        };
        match self.state.shown_mut().map(|player| player.paste(&text)) {
            None => self.start_new(Material::Pasted(text), None),
            Some(Ok(())) => {}
            Some(Err(problem)) => self.fail(problem),
        }
    }
}
