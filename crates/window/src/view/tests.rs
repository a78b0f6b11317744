use egui::{RawInput, Rect, pos2, vec2};
use typein_model::Model;
use typein_player::{Player, Problem};
use typein_runner::{Loaded, Options};

use super::View;
use crate::origin::{Material, Origin};
use crate::state::{Departure, Overlay, Run, State, Trouble, Work};

fn overlay(index: usize, text: &str) -> Option<Overlay> {
    let trouble = Trouble {
        problem: Problem::new(text, text),
        retry: None,
        document: None,
    };
    let overlays = [
        Overlay::Menu(index % 7, Some(0)),
        Overlay::Trouble(trouble.into()),
        Overlay::Line(text.into(), Some(Problem::new(text, text))),
        Overlay::Unsaved(Work::Editor, Departure::Quit),
        Overlay::Settings(None),
        Overlay::Dropped(text.into()),
        Overlay::Help,
    ];
    overlays.into_iter().nth(index % 8)
}

#[test]
fn every_screen_can_be_laid_out_at_any_size_without_giving_a_command() {
    let context = egui::Context::default();
    let mut view = View::new(&context);
    let mut random = fastrand::Rng::with_seed(1);
    let text = "10 PRINT \"£ é ▞ 漢\"+*(\n".repeat(20);
    for model in Model::ALL {
        let mut player = Player::start(Loaded::prompt(model), Options::default()).unwrap();
        player.session_mut().finish().unwrap();
        player.toggle_debugger();
        let origin = Origin::new(Material::Prompt, Options::default());
        let mut state = State {
            run: Some(Run {
                player,
                origin,
                programs: Vec::new(),
            }),
            ..State::default()
        };
        state.document.text.clone_from(&text);
        for round in 0..48 {
            state.overlay = overlay(round, &text);
            state.shows_start_screen = random.bool();
            state.shows_keyboard = random.bool();
            state.shows_editor = random.bool();
            state.is_full_screen = random.bool();
            let most = [4.0, 90.0, 900.0][round % 3];
            let size = vec2(random.f32(), random.f32()) * most + vec2(1.0, 1.0);
            let input = RawInput {
                screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), size)),
                ..RawInput::default()
            };
            let mut commands = Vec::new();
            let output = context.run_ui(input, |ui| {
                let drawn = view.draw(ui, &mut state, &mut commands);
                assert_eq!(drawn.stage.is_none(), state.shows_start_screen);
            });
            assert!(!context.tessellate(output.shapes, 1.0).is_empty());
            assert_eq!(commands, []);
        }
    }
}
