//! What is drawn around the text: faults, the margin, the running line and BASIC's error.

use std::ops::Range;

use egui::{Align2, Color32, FontId, Rect, RichText, Sense, Shape, Stroke, Ui, pos2, vec2};
use typein_assist::Fault;
use typein_basic::Severity;
use typein_player::Player;

use super::reading::Reading;
use super::text::Laid;
use crate::command::Command;
use crate::view::theme::{ACCENT, LIT, QUIET, RED, colour};

pub const MARGIN: f32 = 22.0;
const ERROR_LINE: Color32 = colour(0x4A2023);
const FOUND: Color32 = colour(0x1F4060);

pub fn fault_colour(fault: &Fault) -> Color32 {
    match fault.severity {
        Severity::Error => RED,
        Severity::Warning => ACCENT,
    }
}

/// The line that the machine has stopped at, and the colour to mark it with.
pub fn stopped_line(player: &Player) -> Option<(u32, Color32)> {
    if let Some(error) = player.error() {
        return Some((error.line?, ERROR_LINE));
    }
    player.console()?;
    Some((player.written_line(player.session().current_line())?, LIT))
}

pub struct Marks<'a> {
    pub laid: &'a Laid<'a>,
    pub reading: &'a Reading,
    /// The whole width, with the margin.
    pub area: Rect,
    /// The part of the text that is in sight.
    pub visible: Range<usize>,
}

impl Marks<'_> {
    fn is_visible(&self, range: &Range<usize>) -> bool {
        range.end >= self.visible.start && range.start <= self.visible.end
    }

    pub fn line_rect(&self, line: u32) -> Option<Rect> {
        let range = self.reading.analysis.line_range(line)?;
        let rows = self
            .laid
            .caret(range.start)
            .union(self.laid.caret(range.end));
        Some(Rect::from_x_y_ranges(self.area.x_range(), rows.y_range()))
    }

    /// What goes behind the text.
    pub fn background(&self, stopped: Option<(u32, Color32)>, found: &[Range<usize>]) -> Shape {
        let line = stopped.and_then(|(line, fill)| Some((self.line_rect(line)?, fill)));
        let visible = found.iter().filter(|range| self.is_visible(range));
        let matches = visible.flat_map(|range| self.laid.rows(range.clone()));
        let all = line.into_iter().chain(matches.map(|rect| (rect, FOUND)));
        Shape::Vec(
            all.map(|(rect, fill)| Shape::rect_filled(rect, 0, fill))
                .collect(),
        )
    }

    pub fn underline_faults(&self, ui: &Ui) {
        for fault in self
            .reading
            .faults
            .iter()
            .filter(|own| self.is_visible(&own.range))
        {
            for row in self.laid.rows(fault.range.clone()) {
                let steps = (row.width().max(8.0) / 2.0) as u16;
                let point = |step: u16| {
                    row.left_bottom() + vec2(2.0 * f32::from(step), -2.0 * f32::from(step % 2))
                };
                let stroke = Stroke::new(1.0, fault_colour(fault));
                ui.painter().line((0..=steps).map(point).collect(), stroke);
            }
        }
    }

    /// Shows the breakpoints and the line that is running, and takes clicks that set breakpoints.
    pub fn margin(&self, ui: &Ui, player: &Player, commands: &mut Vec<Command>) {
        let margin = self.area.with_max_x(self.area.left() + MARGIN);
        let centre = |line| Some(pos2(margin.center().x, self.line_rect(line)?.top() + 8.0));
        for centre in player.breakpoints().filter_map(centre) {
            ui.painter().circle_filled(centre, 5.5, RED);
        }
        if let Some(centre) = stopped_line(player).and_then(|(line, _)| centre(line)) {
            let font = FontId::monospace(13.0);
            ui.painter()
                .text(centre, Align2::CENTER_CENTER, "▶", font, ACCENT);
        }
        let response = ui.interact(margin, ui.id().with("margin"), Sense::CLICK);
        let pointed = response.hover_pos().or(response.interact_pointer_pos());
        let offset = pointed.map(|place| self.laid.offset_at(place));
        let Some(line) = offset.and_then(|offset| self.reading.analysis.line_at(offset)) else {
            return;
        };
        if let Some(centre) = centre(line) {
            ui.painter()
                .circle_stroke(centre, 5.5, Stroke::new(1.0, RED));
        }
        if response.clicked() {
            commands.extend(player.stored_line(line).map(Command::Breakpoint));
        }
    }

    /// Explains the fault or the keyword that is pointed at.
    pub fn explain(&self) {
        let response = &self.laid.output.response.response;
        let Some(place) = response.hover_pos() else {
            return;
        };
        let offset = self.laid.offset_at(place);
        if !self
            .laid
            .caret(offset)
            .expand2(vec2(9.0, 0.0))
            .contains(place)
        {
            return;
        }
        let is_here = |fault: &&Fault| (fault.range.start..=fault.range.end).contains(&offset);
        let (text, hint) = match self.reading.faults.iter().find(is_here) {
            Some(fault) => (fault.message.clone(), fault.hint.clone()),
            None => match self.reading.analysis.hover(offset) {
                Some(hover) => (hover.text, None),
                None => return,
            },
        };
        response.clone().on_hover_ui_at_pointer(|ui| {
            ui.set_max_width(420.0);
            ui.label(text);
            hint.map(|hint| ui.label(RichText::new(hint).color(QUIET)));
        });
    }
}
