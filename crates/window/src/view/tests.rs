use typein_model::Model;
use typein_runner::Loaded;

use super::*;
use crate::Launch;
use crate::app::Notice;

#[test]
fn every_screen_can_be_drawn_at_any_size() {
    let mut app = App::new(Launch {
        loaded: Some(Loaded::prompt(Model::Vic20)),
        ..Launch::default()
    })
    .unwrap();
    app.player.as_mut().unwrap().toggle_debugger();
    let (mut canvas, mut random) = (Canvas::default(), fastrand::Rng::with_seed(1));
    let text = "error: £ é ▞ 漢 ".repeat(300);
    for round in 0..400 {
        let notice = Notice {
            title: text.clone(),
            text: text.clone(),
            is_fault: true,
            retry: None,
            scroll: round,
        };
        let overlays = [
            Overlay::Menu(round % 6, None),
            Overlay::Line(text.clone()),
            Overlay::Notice(notice.into()),
        ];
        app.overlay = overlays.into_iter().nth(random.usize(..4));
        (
            app.shows_start_screen,
            app.switches.keyboard,
            app.is_full_screen,
        ) = (random.bool(), random.bool(), random.bool());
        let most = [4, 60, 700][round % 3];
        canvas.resize(
            random.usize(..most),
            random.usize(..most),
            [1.0, 1.25, 2.0][random.usize(..3)],
        );
        canvas.fill(canvas.area(), 0xFF00_0000);
        draw(&mut canvas, &app);
        assert!(
            canvas.pixels().iter().all(|pixel| pixel >> 24 == 0),
            "a pixel was left undrawn"
        );
    }
}
