//! Carries out the actions.

use typein_basic::Findings;
use typein_machines::Keys;
use typein_runner::games::GAMES;

use super::saving::Purpose;
use super::starting::explained;
use super::{App, Notice, Overlay};
use crate::action::Action;
use crate::input::{Finger, Meaning};
use crate::player::{Origin, Source};

const HELP: &str = include_str!("keys.txt");

impl App {
    /// The program that could be moved to another machine.
    fn portable(&self) -> Option<&Origin> {
        let shown = self.shown().filter(|player| match player.origin.source {
            Source::Prompt => true,
            Source::Kept(_) => false,
            _ => player.loaded.prepared().is_some(),
        });
        self.notice()
            .and_then(|notice| notice.retry.as_ref())
            .or(shown.map(|player| &player.origin))
    }

    pub fn can(&self, action: Action) -> bool {
        use Action::*;
        match action {
            Open | Quit | Paste | FullScreen | Mute | Help | Menu(_) | Dismiss | Game(_)
            | Prompt(_) => true,
            StartScreen => self.player.is_some(),
            LoadSnapshot => self.snapshot.is_some(),
            PreviousMachine => self.previous.is_some(),
            RunOn(_) => self.portable().is_some(),
            // A script has no words for what these can do.
            Debugger | Step | RewindTape => {
                self.shown().is_some_and(|player| !player.is_recording())
            }
            _ => self.shown().is_some(),
        }
    }

    /// Whether a switch is on.
    pub fn is_on(&self, action: Action) -> bool {
        match action {
            Action::Pause => self.shown().is_some_and(|player| player.is_paused),
            Action::Debugger => self.shown().is_some_and(|player| player.console.is_some()),
            Action::RunOn(model) => self
                .shown()
                .is_some_and(|player| player.session.model() == model),
            Action::Turbo => self.switches.turbo,
            Action::Mute => self.switches.mute,
            Action::Joystick => self.switches.joystick,
            Action::Keyboard => self.switches.keyboard,
            Action::FullScreen => self.is_full_screen,
            _ => false,
        }
    }

    pub(super) fn perform(&mut self, action: Action) {
        if !self.can(action) {
            return;
        }
        let portable = self.portable().cloned();
        match (action, self.overlay.take()) {
            (Action::Dismiss, _) => self.loading = None,
            (Action::Menu(index), Some(Overlay::Menu(open, _))) if index == open => {}
            (Action::Menu(index), _) => self.show(Overlay::Menu(index, None)),
            (Action::Paste, Some(Overlay::Line(line))) => {
                let pasted = self.clipboard_text().unwrap_or_default();
                self.show(Overlay::Line(
                    line + pasted.lines().next().unwrap_or_default(),
                ));
            }
            (Action::CopyScreen, Some(Overlay::Notice(notice))) => {
                self.copy("the message", notice.text.clone());
                self.show(Overlay::Notice(notice));
            }
            (Action::RunOn(model), _) => portable
                .into_iter()
                .for_each(|origin| self.start_on(model, origin)),
            _ => self.perform_plainly(action),
        }
    }

    fn perform_plainly(&mut self, action: Action) {
        match action {
            Action::Open => self.ask_for_file(Purpose::Open),
            Action::SaveListing => self.ask_for_file(Purpose::Listing),
            Action::SaveTape => self.ask_for_file(Purpose::Tape),
            Action::SaveSnapshot => self.save_snapshot(),
            Action::LoadSnapshot => self
                .snapshot
                .clone()
                .into_iter()
                .for_each(|path| self.open_file(path)),
            Action::Screenshot => self.save_screenshot(),
            Action::Quit => self.has_quit = true,
            Action::StartScreen => {
                self.release_keys();
                self.shows_start_screen ^= true;
            }
            Action::Game(index) => {
                let model = self
                    .defaults
                    .model
                    .filter(|model| GAMES[index].models.contains(model));
                self.start_new(Source::Game(&GAMES[index]), model);
            }
            Action::Prompt(model) => self.start_new(Source::Prompt, Some(model)),
            Action::PreviousMachine => {
                self.keep_files();
                let previous = std::mem::replace(&mut self.previous, self.player.take());
                previous
                    .into_iter()
                    .for_each(|player| self.switch_to(player));
            }
            Action::Paste => match self.clipboard_text() {
                Some(text) => self.paste(text),
                None => self.say("There is no text on the clipboard"),
            },
            Action::TypeLine => self.show(Overlay::Line(String::new())),
            Action::Rewind => self.rewind(false),
            Action::Turbo => self.switches.turbo ^= true,
            Action::Mute => self.switches.mute ^= true,
            Action::Joystick => self.switches.joystick ^= true,
            Action::Keyboard => self.switches.keyboard ^= true,
            Action::FullScreen => self.toggles_full_screen = true,
            Action::Latch(keys) => self.latch(keys),
            Action::Help => {
                let (title, text) = ("Where the keys are".into(), HELP.into());
                self.show(Overlay::Notice(
                    Notice {
                        title,
                        text,
                        is_fault: false,
                        retry: None,
                        scroll: 0,
                    }
                    .into(),
                ));
            }
            _ => self.perform_on_machine(action),
        }
    }

    fn perform_on_machine(&mut self, action: Action) {
        let Some(player) = &mut self.player else {
            return;
        };
        match action {
            Action::CopyScreen => {
                let text = player.session.screen().to_string();
                self.copy("the screen", text);
            }
            Action::CopyListing => {
                let text = typein_basic::list(&player.session.program()).to_string();
                self.copy("the listing", text);
            }
            Action::Pause if !player.is_paused => player.pause(),
            Action::Pause => {
                player.is_paused = false;
                player.debug("continue");
            }
            Action::Restart => {
                let origin = player.origin.clone();
                self.start(origin);
            }
            Action::Reset => player.reset(),
            Action::RewindTape => {
                player.session.rewind_tape();
                let has_tape = player.session.machine().bench().deck.has_tape_left();
                self.say(if has_tape {
                    "The tape is at its start"
                } else {
                    "There is no tape in the deck"
                });
            }
            Action::Step if player.console.is_some() => player.debug("step"),
            Action::Debugger | Action::Step => player.toggle_debugger(),
            Action::Breakpoint(line) => {
                if let Some(breaks) = player
                    .console
                    .as_mut()
                    .map(|console| &mut console.debugger.line_breaks)
                    && !breaks.remove(&line)
                {
                    breaks.insert(line);
                }
            }
            Action::Tap(keys) if !player.is_paused => {
                let chord = keys | std::mem::take(&mut self.latched);
                player
                    .typing
                    .press(Some(Finger::Pointer), Meaning::Strokes(vec![chord]));
            }
            _ => {}
        }
    }

    fn latch(&mut self, keys: Keys) {
        self.latched = if self.latched.contains(keys) {
            self.latched.without(keys)
        } else {
            self.latched | keys
        };
        // The Spectrum's two shifts together are a key of their own.
        if self
            .shown()
            .is_some_and(|player| player.session.layout().chord("SHIFT+SYMBOL") == Ok(self.latched))
        {
            self.perform(Action::Tap(Keys::NONE));
        }
    }

    /// On X11 the clipboard's text lasts only while its owner does, so that is kept.
    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        self.clipboard = self
            .clipboard
            .take()
            .or_else(|| arboard::Clipboard::new().ok());
        self.clipboard.as_mut()
    }

    fn clipboard_text(&mut self) -> Option<String> {
        self.clipboard()?
            .get_text()
            .ok()
            .filter(|text| !text.is_empty())
    }

    fn copy(&mut self, what: &str, text: String) {
        let is_copied = self
            .clipboard()
            .is_some_and(|clipboard| clipboard.set_text(text).is_ok());
        self.say(if is_copied {
            format!("Copied {what}")
        } else {
            "The desktop's clipboard cannot be reached".into()
        });
    }

    pub(super) fn paste(&mut self, text: String) {
        let (name, mut findings) = ("the pasted text", Findings::default());
        match self
            .shown_mut()
            .map(|player| player.paste(&text, &mut findings))
        {
            None => self.start_new(Source::Pasted(text), None),
            Some(Ok(())) => self.mention(name, &findings),
            Some(Err(error)) => self.fail(Notice::fault(
                "Cannot paste",
                &explained(&error, name, &findings),
            )),
        }
    }
}
