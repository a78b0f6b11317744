//! Finds where a tokenised program's lines end, to tell a file that was cut short and to save the
//! lines that are whole.

use typein_model::Model;

/// One line of a program: its number, and its tokens without their end mark.
pub struct Line<'a> {
    pub number: u16,
    pub tokens: &'a [u8],
    /// The offset of the next line.
    pub end: usize,
}

/// The whole lines at the start of `program`.
pub fn whole_lines(model: Model, program: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (&[a, b, c, d], body) = program[end..].split_first_chunk()?;
        let until_zero = || body.iter().position(|&byte| byte == 0);
        let (number, length) = match model {
            Model::Zx81 | Model::Spectrum if a < 0x40 => {
                let length = usize::from(u16::from_le_bytes([c, d])).checked_sub(1);
                ([a, b], length.filter(|length| *length < body.len())?)
            }
            Model::Coco if [a, b] != [0, 0] => ([c, d], until_zero()?),
            Model::Vic20 if b != 0 => ([d, c], until_zero()?),
            _ => return None,
        };
        end += 4 + length + 1;
        Some(Line {
            number: u16::from_be_bytes(number),
            tokens: &body[..length],
            end,
        })
    })
}

/// The lines of a cut program that are whole, and a warning; `None` if it has none.
pub fn before_cut(model: Model, program: &[u8]) -> Option<(&[u8], String)> {
    let last = whole_lines(model, program).last()?;
    let warning = format!(
        "at offset {} of the program: the file is cut short, and what follows line {} is lost",
        last.end, last.number
    );
    Some((&program[..last.end], warning))
}
