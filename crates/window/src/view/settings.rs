//! The settings' page.

use egui::{Grid, Slider, Ui};
use typein_model::{Model, Video};
use typein_player::{JoystickKeys, Speed};
use typein_runner::printable;

use super::dialogs::{answers, body, modal};
use super::theme::small;
use crate::command::{Answer, Command};
use crate::state::{Overlay, State};
use crate::stored::settings::{Hardware, SCALES, Settings, sockets};

#[derive(Default)]
pub struct SettingsPage {
    /// The machine whose hardware shows, once one has been picked.
    model: Option<Model>,
}

/// A row of the grid in which one of several values is picked.
fn pick<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) {
    ui.label(name);
    ui.horizontal(|ui| {
        for (choice, label) in choices {
            ui.selectable_value(value, choice, label);
        }
    });
    ui.end_row();
}

/// The choices, after one that leaves the value unset.
fn or_automatic<T: Copy>(values: &[T], label: impl Fn(T) -> String) -> Vec<(Option<T>, String)> {
    let set = values.iter().map(|own| (Some(*own), label(*own)));
    [(None, "Automatic".into())]
        .into_iter()
        .chain(set)
        .collect()
}

impl SettingsPage {
    pub fn draw(&mut self, ui: &mut Ui, state: &mut State, commands: &mut Vec<Command>) {
        let running = state.shown().map(|player| player.model());
        let Some(Overlay::Settings(awaited)) = &mut state.overlay else {
            return;
        };
        let mut model = self.model.or(running).unwrap_or(Model::ALL[0]);
        let shown = model;
        let settings = &mut state.settings;
        let answer = modal(ui, "Settings", 600.0, |ui| {
            body(ui, |ui| {
                let grid = |name| Grid::new(name).min_col_width(110.0).spacing([8.0, 8.0]);
                grid("general").show(ui, |ui| general(ui, settings, awaited));
                ui.separator();
                grid("hardware").show(ui, |ui| {
                    let models = Model::ALL.map(|own| (own, own.to_string()));
                    pick(ui, "Machine", &mut model, models);
                    hardware(ui, model, &mut settings.hardware[model as usize], commands);
                });
                ui.label(small("A machine gets these when it is next started."));
            });
            answers(ui, &[("Close", "Esc", Answer::Dismiss)])
        });
        if model != shown {
            self.model = Some(model);
        }
        commands.extend(answer.map(Command::Answer));
    }
}

fn general(ui: &mut Ui, settings: &mut Settings, awaited: &mut Option<usize>) {
    let speeds = Speed::ALL.map(|speed| (speed, speed.to_string()));
    pick(ui, "Speed", &mut settings.speed, speeds);
    let scales = or_automatic(&SCALES, |scale| format!("{scale}×"));
    pick(ui, "Scale", &mut settings.scale, scales);
    ui.label("Volume");
    ui.add(
        Slider::new(&mut settings.volume, 0..=100)
            .suffix("%")
            .trailing_fill(true),
    );
    ui.end_row();
    ui.label("Joystick");
    ui.horizontal_wrapped(|ui| {
        let keys = JoystickKeys::SWITCHES.iter().zip(settings.joystick_keys.0);
        for (index, (switch, key)) in keys.enumerate() {
            let name = match *awaited == Some(index) {
                true => "press a key".into(),
                false => key.to_string().replace("Arrow", ""),
            };
            if ui.button((small(*switch), name)).clicked() {
                *awaited = Some(index);
            }
        }
    });
    ui.end_row();
}

fn hardware(ui: &mut Ui, model: Model, hardware: &mut Hardware, commands: &mut Vec<Command>) {
    let sizes = or_automatic(model.ram_sizes(), |ram| ram.to_string().replace('k', "K"));
    pick(ui, "RAM", &mut hardware.ram, sizes);
    let standards = or_automatic(Video::of(model), |own| format!("{own:?}").to_uppercase());
    pick(ui, "Television", &mut hardware.video, standards);
    for (index, (_, socket)) in sockets().enumerate().filter(|(_, own)| own.0 == model) {
        ui.label(format!("ROM: {}", socket.name));
        ui.horizontal(|ui| {
            let file = hardware
                .roms
                .get(socket.name)
                .and_then(|own| own.file_name());
            let name = file.map(|name| printable(&name.to_string_lossy()));
            if ui
                .selectable_label(name.is_none(), "The free ROM")
                .clicked()
            {
                hardware.roms.remove(socket.name);
            }
            let label = name.as_deref().unwrap_or("A file…");
            if ui.selectable_label(name.is_some(), label).clicked() {
                commands.push(Command::ChooseRom(index));
            }
        });
        ui.end_row();
    }
}
