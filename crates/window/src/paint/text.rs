//! Text, in two embedded fonts.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};

use super::canvas::{Canvas, Colour, Rect, mix};

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Style {
    /// The height of an em, in points.
    pub size: f32,
    pub colour: Colour,
    pub is_fixed_width: bool,
    pub align: Align,
}

impl Style {
    pub const fn plain(size: f32, colour: Colour) -> Self {
        Self {
            size,
            colour,
            is_fixed_width: false,
            align: Align::Left,
        }
    }

    pub const fn code(size: f32, colour: Colour) -> Self {
        Self {
            is_fixed_width: true,
            ..Self::plain(size, colour)
        }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

struct Glyph {
    advance: f32,
    /// Each inked pixel's offset from the pen, and its weight in 256ths.
    dots: Vec<(i16, i16, u16)>,
}

/// A glyph is drawn for this many places of the pen within a pixel, which keeps the spacing even.
const PHASES: f32 = 3.0;

pub(super) struct Fonts {
    /// Proportional, and of fixed width. Each stands in for what the other lacks.
    faces: [FontRef<'static>; 2],
    /// By character, fixed width, em in pixels and phase.
    glyphs: HashMap<(char, bool, u16, u8), Glyph>,
}

impl Default for Fonts {
    fn default() -> Self {
        let files = [
            epaint_default_fonts::UBUNTU_LIGHT,
            epaint_default_fonts::HACK_REGULAR,
        ];
        Self {
            faces: files.map(|file| FontRef::try_from_slice(file).expect("an embedded font")),
            glyphs: HashMap::new(),
        }
    }
}

impl Fonts {
    fn glyph(&mut self, character: char, style: Style, scale: f32, phase: u8) -> &Glyph {
        let (em, wanted) = (
            (style.size * scale).round(),
            usize::from(style.is_fixed_width),
        );
        self.glyphs
            .entry((character, style.is_fixed_width, em as u16, phase))
            .or_insert_with(|| {
                let has_it = |face: &usize| self.faces[*face].glyph_id(character).0 != 0;
                let index = [wanted, 1 - wanted]
                    .into_iter()
                    .find(has_it)
                    .unwrap_or(wanted);
                let face = &self.faces[index];
                let size = PxScale::from(
                    em * face.height_unscaled() / face.units_per_em().unwrap_or(1000.0),
                );
                let (id, mut dots) = (face.glyph_id(character), Vec::new());
                if let Some(outline) = face.outline_glyph(
                    id.with_scale_and_position(size, (f32::from(phase) / PHASES, 0.0)),
                ) {
                    // The proportional font is thin, and needs more ink to be read on a dark ground.
                    let (corner, gamma) = (outline.px_bounds().min, [0.6, 0.8][index]);
                    outline.draw(|x, y, cover| {
                        if cover > 0.02 {
                            let weight = cover.min(1.0).powf(gamma) * 256.0;
                            dots.push((
                                x as i16 + corner.x as i16,
                                y as i16 + corner.y as i16,
                                weight as u16,
                            ));
                        }
                    });
                }
                Glyph {
                    advance: face.as_scaled(size).h_advance(id),
                    dots,
                }
            })
    }
}

impl Canvas {
    pub fn text_width(&mut self, text: &str, style: Style) -> f32 {
        text.chars()
            .map(|character| self.fonts.glyph(character, style, self.scale, 0).advance)
            .sum::<f32>()
            / self.scale
    }

    /// One line, in the middle of the rectangle's height. What is too long for it ends in an ellipsis.
    pub fn text(&mut self, rect: Rect, text: &str, style: Style) {
        let spare = rect.width - self.text_width(text, style);
        if spare < -0.5 {
            let mut room = rect.width - self.text_width("…", style);
            let fits = |character: &char| {
                room -= self.text_width(character.encode_utf8(&mut [0; 4]), style);
                room >= 0.0
            };
            let start: String = text.chars().take_while(fits).collect();
            return if start.is_empty() {
            } else {
                self.text(rect, &(start + "…"), style)
            };
        }
        let indent = match style.align {
            Align::Left => 0.0,
            Align::Centre => spare / 2.0,
            Align::Right => spare,
        };
        let baseline =
            ((rect.y + rect.height / 2.0 + style.size * 0.35) * self.scale).round() as isize;
        let mut pen = ((rect.x + indent) * self.scale).round();
        for character in text.chars() {
            let glyph =
                self.fonts
                    .glyph(character, style, self.scale, (pen.fract() * PHASES) as u8);
            for &(across, down, weight) in &glyph.dots {
                let (x, y) = (
                    (pen as isize + isize::from(across)) as usize,
                    (baseline + isize::from(down)) as usize,
                );
                if x < self.width && y < self.height {
                    let pixel = &mut self.pixels[y * self.width + x];
                    *pixel = mix(*pixel, style.colour, weight.into());
                }
            }
            pen += glyph.advance;
        }
    }
}
