//! Reads BASIC's variables out of memory, in the layouts that all ROMs of a machine share.

use std::fmt;

use typein_basic::{character, list_text, stored_form, stored_value};
use typein_machines::Machine;
use typein_model::Model;

use crate::system::{MemoryAccess, coco, spectrum, vic20, zx81};
use crate::{Error, Result, Session};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    /// As a listing spells it.
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // Nine digits are all that five bytes hold.
            Self::Number(number) => {
                write!(f, "{}", format!("{number:.8e}").parse().unwrap_or(*number))
            }
            Self::Text(text) => write!(f, "\"{text}\""),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Storage {
    Real,
    /// The VIC-20's `%`.
    Integer,
    /// The characters themselves.
    Characters(u16),
    /// A length and an address, in this many bytes.
    Descriptor(u16),
}

impl Storage {
    fn size(self) -> u16 {
        match self {
            Self::Real => 5,
            Self::Integer => 2,
            Self::Characters(size) | Self::Descriptor(size) => size,
        }
    }
}

pub struct Variable {
    /// In capitals, with its `$` or `%`.
    pub name: String,
    /// The number of elements along each subscript; none for a simple variable.
    pub extents: Vec<u16>,
    storage: Storage,
    address: u16,
}

impl Variable {
    /// The subscripts of the elements, in the order in which they are stored.
    pub fn subscripts(&self, model: Model) -> impl Iterator<Item = Vec<u16>> {
        let count = self
            .extents
            .iter()
            .fold(1usize, |count, &extent| count.saturating_mul(extent.into()))
            .min(0xFFFF);
        (0..count).map(move |mut index| {
            let mut next = |extent: &u16| {
                let subscript =
                    (index % usize::from(*extent)) as u16 + u16::from(model.is_sinclair());
                index /= usize::from(*extent);
                subscript
            };
            // The Sinclairs step the last subscript fastest, and the others the first.
            if !model.is_sinclair() {
                return self.extents.iter().map(next).collect();
            }
            self.extents
                .iter()
                .rev()
                .map(&mut next)
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
                .collect()
        })
    }

    fn element(&self, index: usize) -> u16 {
        self.address
            .wrapping_add((index as u16).wrapping_mul(self.storage.size()))
    }

    /// The value of the element at `index` in the order of storage.
    pub fn value(&self, session: &Session, index: usize) -> Value {
        let (machine, model, at) = (session.machine(), session.model(), self.element(index));
        let text = |start: u16, length: u16| {
            Value::Text(list_text(
                model,
                &machine.bytes(start..start.saturating_add(length)),
            ))
        };
        match self.storage {
            Storage::Real => Value::Number(stored_value(
                model,
                std::array::from_fn(|n| machine.peek(at.wrapping_add(n as u16))),
            )),
            Storage::Integer => Value::Number((machine.big_word(at) as i16).into()),
            Storage::Characters(length) => text(at, length),
            Storage::Descriptor(3) => {
                text(machine.word(at.wrapping_add(1)), machine.peek(at).into())
            }
            Storage::Descriptor(_) => text(
                machine.big_word(at.wrapping_add(2)),
                machine.peek(at).into(),
            ),
        }
    }
}

fn sinclair_variables(machine: &dyn Machine, model: Model) -> Vec<Variable> {
    let is_zx81 = model == Model::Zx81;
    let (vars, e_line) = if is_zx81 {
        (zx81::VARS, zx81::E_LINE)
    } else {
        (spectrum::VARS, spectrum::E_LINE)
    };
    let (mut at, end, mut found) = (
        usize::from(machine.word(vars)),
        usize::from(machine.word(e_line)),
        Vec::new(),
    );
    let (byte, word) = (
        |at: usize| machine.peek(at as u16),
        |at: usize| machine.word(at as u16),
    );
    let letter = |code: u8| character(model, code).unwrap_or('?').to_ascii_uppercase();
    while at < end && byte(at) != 0x80 {
        let mut name = String::from(letter(byte(at) & 0x1F | if is_zx81 { 0x20 } else { 0x40 }));
        let (mut extents, mut storage, kind) = (Vec::new(), Storage::Real, byte(at) >> 5);
        let (data, next) = match kind {
            2 => {
                storage = Storage::Characters(word(at + 1));
                (at + 3, at + 3 + usize::from(word(at + 1)))
            }
            3 => (at + 1, at + 6),
            4 | 6 => {
                extents
                    .extend((0..usize::from(byte(at + 3))).map(|index| word(at + 4 + 2 * index)));
                let data = at + 4 + 2 * extents.len();
                if kind == 6 {
                    storage = Storage::Characters(extents.pop().unwrap_or(0));
                }
                (data, at + 3 + usize::from(word(at + 1)))
            }
            5 => {
                let last = (at + 1..end).find(|&at| byte(at) >= 0x80).unwrap_or(end);
                name.extend((at + 1..=last).map(|at| letter(byte(at) & 0x7F)));
                (last + 1, last + 6)
            }
            7 => (at + 1, at + if is_zx81 { 18 } else { 19 }),
            _ => break,
        };
        name.extend((storage != Storage::Real).then_some('$'));
        found.push(Variable {
            name,
            extents,
            storage,
            address: data as u16,
        });
        at = next;
    }
    found
}

fn microsoft_variables(machine: &dyn Machine, model: Model) -> Vec<Variable> {
    let is_coco = model == Model::Coco;
    let word = |at: u16| {
        if is_coco {
            machine.big_word(at)
        } else {
            machine.word(at)
        }
    };
    let pointers = if is_coco {
        [coco::VARIABLES, coco::ARRAYS, coco::ARRAYS_END]
    } else {
        [vic20::VARIABLES, vic20::ARRAYS, vic20::ARRAYS_END]
    };
    let [start, arrays, end] = pointers.map(|pointer| word(pointer).min(0xFC00));
    let variable = |at: u16, extents: Vec<u16>, address: u16| {
        let letters = [machine.peek(at), machine.peek(at + 1)];
        let (storage, suffix) = match letters.map(|letter| letter >= 0x80) {
            [false, false] => (Storage::Real, ""),
            [false, true] => (Storage::Descriptor(if is_coco { 5 } else { 3 }), "$"),
            [true, true] => (Storage::Integer, "%"),
            [true, false] => return None,
        };
        let name: String = letters
            .iter()
            .map(|letter| char::from(letter & 0x7F))
            .filter(char::is_ascii_alphanumeric)
            .collect();
        Some(Variable {
            name: name + suffix,
            extents,
            storage,
            address,
        })
    };
    let mut found: Vec<Variable> = (start..arrays)
        .step_by(7)
        .filter_map(|at| variable(at, Vec::new(), at + 2))
        .collect();
    let mut at = arrays;
    while at < end && word(at + 2) > 0 {
        let count = u16::from(machine.peek(at + 4));
        let extents = (0..count)
            .rev()
            .map(|index| machine.big_word(at + 5 + 2 * index));
        found.extend(variable(at, extents.collect(), at + 5 + 2 * count));
        at = at.saturating_add(word(at + 2));
    }
    found
}

impl Session {
    pub fn variables(&self) -> Vec<Variable> {
        let read = if self.model().is_sinclair() {
            sinclair_variables
        } else {
            microsoft_variables
        };
        read(self.machine(), self.model())
    }

    /// A name as the machine keeps it.
    pub(crate) fn stored_name(&self, name: &str) -> String {
        let name = name.trim().to_ascii_uppercase();
        let (letters, suffix) = name.split_at(name.find(['$', '%']).unwrap_or(name.len()));
        letters
            .chars()
            .take(if self.model().is_sinclair() {
                usize::MAX
            } else {
                2
            })
            .chain(suffix.chars())
            .collect()
    }

    /// The variable and the index of the element that `A`, `N$` or `B(1,2)` names.
    fn find(&self, reference: &str) -> Result<(Variable, usize)> {
        let (name, subscripts) = reference.split_once('(').unwrap_or((reference, ""));
        let wanted = subscripts
            .trim_end_matches(')')
            .split(',')
            .filter(|text| !text.is_empty())
            .map(|text| text.trim().parse());
        let (name, wanted) = (
            self.stored_name(name),
            wanted.collect::<std::result::Result<Vec<u16>, _>>().ok(),
        );
        let found = self
            .variables()
            .into_iter()
            .filter(|variable| variable.name == name)
            .find_map(|variable| {
                let index = variable
                    .subscripts(self.model())
                    .position(|own| Some(own) == wanted)?;
                Some((variable, index))
            });
        found.ok_or_else(|| Error::new(format!("there is no variable {reference}")))
    }

    pub fn variable(&self, reference: &str) -> Result<Value> {
        self.find(reference)
            .map(|(variable, index)| variable.value(self, index))
    }

    pub fn set_variable(&mut self, reference: &str, value: f64) -> Result<()> {
        let (variable, index) = self.find(reference)?;
        let bytes = match variable.storage {
            Storage::Real => stored_form(value).map(Vec::from),
            Storage::Integer => {
                (f64::from(value as i16) == value).then(|| (value as i16).to_be_bytes().into())
            }
            _ => None,
        };
        let bytes = bytes.ok_or_else(|| Error::new(format!("{reference} cannot hold {value}")))?;
        self.computer.set_bytes(variable.element(index), &bytes);
        Ok(())
    }
}
