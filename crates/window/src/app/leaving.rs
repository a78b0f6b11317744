//! Sees that nothing typed is lost: asks before work is left, and keeps drafts of it.

use typein_model::Model;

use super::{App, Request};
use crate::document::Document;
use crate::origin::Material;
use crate::state::{Departure, EditorRequest, Overlay, Run, Work};
use crate::stored::drafts::Draft;

fn draft_of(run: &Option<Run>) -> Option<Draft> {
    let run = run.as_ref().filter(|run| run.player.has_typed_changes())?;
    Some(Draft {
        name: format!("{}.bas", run.name()),
        machine: Some(run.player.model().name().into()),
        text: run.player.listing(),
    })
}

impl App {
    /// The first piece of unsaved work that the step would leave behind.
    fn work_at_stake(&self, departure: &Departure) -> Option<Work> {
        // A port of what is unsaved is unsaved in turn, and can be ported again at no loss.
        let is_as_loaded = |run: &Run| run.player.holds_loaded_listing();
        let left: &[Work] = match departure {
            Departure::Quit => &[Work::Editor, Work::Machine],
            Departure::Start(origin) if origin.material.brings_text() => {
                &[Work::Editor, Work::Machine]
            }
            Departure::Port(_) if self.state.run.as_ref().is_some_and(is_as_loaded) => &[],
            Departure::Start(_) | Departure::Restart(_) | Departure::Port(_) => &[Work::Machine],
            Departure::TakeProgram | Departure::Recover => &[Work::Editor],
        };
        left.iter().copied().find(|own| self.state.is_unsaved(*own))
    }

    /// Takes the step, once the user has said what is to become of unsaved work.
    pub(super) fn depart(&mut self, departure: Departure) {
        if let Some(work) = self.work_at_stake(&departure) {
            return self.show(Overlay::Unsaved(work, departure));
        }
        match departure {
            Departure::Quit if draft_of(&self.state.previous).is_some() => {
                self.swap_machines();
                self.depart(Departure::Quit);
            }
            Departure::Quit => self.requests.push(Request::Quit),
            Departure::Start(origin) => self.start(*origin, true),
            Departure::Restart(origin) => self.start(*origin, false),
            Departure::Port(model) => self.port(model, self.state.is_unsaved(Work::Machine)),
            Departure::TakeProgram => self.take_program(),
            Departure::Recover => self.recover(),
        }
    }

    pub(super) fn mark_saved(&mut self, work: Work) {
        match (work, &mut self.state.run) {
            (Work::Editor, _) => self.state.document.mark_saved(),
            (Work::Machine, Some(run)) => {
                run.player.mark_saved();
                run.origin.is_unsaved = false;
            }
            (Work::Machine, None) => {}
        }
    }

    pub(super) fn depart_unsaved(&mut self, work: Work, departure: Departure) {
        let Departure::Port(model) = departure else {
            self.mark_saved(work);
            return self.depart(departure);
        };
        // The work goes along, unless the port is refused.
        self.port(model, true);
        if self.loading.is_some() {
            self.mark_saved(work);
        }
    }

    pub(super) fn swap_machines(&mut self) {
        if let Some(previous) = self.state.previous.take() {
            self.state.previous = self.switch_to(previous);
            self.state.document.is_in_machine = false;
        }
    }

    pub(super) fn open_editor(&mut self, document: Document) {
        self.state.document = document;
        self.state.shows_editor = true;
        self.state.editor_request = Some(EditorRequest::TakeKeys);
    }

    pub(super) fn take_program(&mut self) {
        let Some(run) = &self.state.run else { return };
        let mut document = Document::new(&format!("{}.bas", run.name()), &run.player.listing());
        document.is_in_machine = true;
        if run.player.has_typed_changes() {
            document.saved.clear();
            self.mark_saved(Work::Machine);
        }
        self.open_editor(document);
    }

    /// Offers the latest draft that another window has left.
    pub(super) fn offer_draft(&mut self) {
        self.state.has_left_drafts = !self.left_drafts.is_empty();
        if let Some(draft) = self.left_drafts.last().and_then(|slot| slot.draft()) {
            self.show(Overlay::Recovery(draft.clone()));
        }
    }

    pub(super) fn drop_left_draft(&mut self) {
        if let Some(mut slot) = self.left_drafts.pop() {
            slot.keep(None).ok();
        }
        self.state.has_left_drafts = !self.left_drafts.is_empty();
    }

    fn recover(&mut self) {
        let Some(draft) = self.left_drafts.last().and_then(|slot| slot.draft()) else {
            return;
        };
        let model = draft
            .machine
            .as_ref()
            .and_then(|own| own.parse::<Model>().ok());
        let mut document = Document::new(&draft.name, &draft.text);
        document.saved.clear();
        self.open_editor(document);
        // The old file goes only when the new one is there.
        if self.keep_drafts_and_settings() {
            self.drop_left_draft();
        }
        if model.is_some() && model != self.state.shown().map(|player| player.model()) {
            self.start_new(Material::Prompt, model);
        }
    }

    /// Tells whether all was written.
    pub(super) fn keep_drafts_and_settings(&mut self) -> bool {
        let state = &self.state;
        let edited = state.document.is_unsaved().then(|| Draft {
            name: state.document.name.clone(),
            machine: state
                .run
                .as_ref()
                .map(|run| run.player.model().name().into()),
            text: state.document.text.clone(),
        });
        let drafts = [edited, draft_of(&state.run), draft_of(&state.previous)];
        let mut outcome = Ok(());
        for (slot, draft) in self.drafts.iter_mut().flatten().zip(drafts) {
            outcome = outcome.and(slot.keep(draft));
        }
        if let Some((path, stored)) = &mut self.settings_file
            && *stored != state.settings
        {
            stored.clone_from(&state.settings);
            outcome = outcome.and(stored.write(path));
        }
        outcome
            .map_err(|error| self.say(&error.to_string()))
            .is_ok()
    }
}
