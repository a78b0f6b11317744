//! A program in tokens, and its layout in a machine's memory.

use typein_model::Model;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub number: u16,
    /// Without the byte that ends the line.
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub model: Model,
    pub lines: Vec<Line>,
}

fn line_end(model: Model) -> u8 {
    match model {
        Model::Zx81 => 0x76,
        Model::Spectrum => 0x0D,
        Model::Coco | Model::Vic20 => 0,
    }
}

impl Program {
    /// The program as it lies in memory from address `origin`.
    pub fn to_bytes(&self, origin: u16) -> Vec<u8> {
        let mut bytes = Vec::new();
        for line in &self.lines {
            let next = origin.wrapping_add((bytes.len() + line.bytes.len() + 5) as u16);
            let header = match self.model {
                Model::Zx81 | Model::Spectrum => [
                    line.number.to_be_bytes(),
                    ((line.bytes.len() + 1) as u16).to_le_bytes(),
                ],
                Model::Coco => [next.to_be_bytes(), line.number.to_be_bytes()],
                Model::Vic20 => [next.to_le_bytes(), line.number.to_le_bytes()],
            };
            bytes.extend(
                header
                    .as_flattened()
                    .iter()
                    .chain(&line.bytes)
                    .chain(&[line_end(self.model)]),
            );
        }
        if !self.model.is_sinclair() {
            bytes.extend([0, 0]);
        }
        bytes
    }

    /// Reads a program that was saved from any address. Also gives what follows it, often machine
    /// code.
    /// The error is the offset of a line that is cut short.
    pub fn from_bytes(model: Model, bytes: &[u8]) -> Result<(Self, &[u8]), usize> {
        let (mut lines, mut rest) = (Vec::new(), bytes);
        loop {
            let offset = bytes.len() - rest.len();
            let (number, length, body) = match (model, rest) {
                (_, []) => break,
                (Model::Zx81 | Model::Spectrum, [0x40..=0xFF, ..]) => break,
                (Model::Coco, [0, 0, after @ ..]) | (Model::Vic20, [_, 0, after @ ..]) => {
                    rest = after;
                    break;
                }
                (Model::Zx81 | Model::Spectrum, [a, b, c, d, body @ ..]) => (
                    [*a, *b],
                    usize::from(u16::from_le_bytes([*c, *d])).checked_sub(1),
                    body,
                ),
                (Model::Coco, [_, _, high, low, body @ ..])
                | (Model::Vic20, [_, _, low, high, body @ ..]) => {
                    ([*high, *low], body.iter().position(|&byte| byte == 0), body)
                }
                _ => return Err(offset),
            };
            let length = length.filter(|&length| length < body.len()).ok_or(offset)?;
            lines.push(Line {
                number: u16::from_be_bytes(number),
                bytes: body[..length].to_vec(),
            });
            rest = &body[length + 1..];
        }
        Ok((Self { model, lines }, rest))
    }

    pub fn line(&self, number: u16) -> Option<&Line> {
        self.lines.iter().find(|line| line.number == number)
    }
}
