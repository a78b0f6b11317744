//! A BASIC variable, as it lies in a machine's memory.

use std::fmt;

use typein_basic::{list_text, stored_form, stored_value};
use typein_machines::Machine;
use typein_model::Model;

use crate::memory::MemoryAccess;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    /// As a listing spells it.
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => {
                // Nine digits are all that five bytes hold.
                let rounded = format!("{number:.8e}").parse().unwrap_or(*number);
                write!(f, "{rounded}")
            }
            Self::Text(text) => write!(f, "\"{text}\""),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Storage {
    Real,
    /// Two bytes, the high one first.
    Integer,
    /// The characters themselves.
    Characters(u16),
    /// A length, and an address with its low byte first.
    ShortDescriptor,
    /// A length and an address with its high byte first, each followed by a spare byte.
    LongDescriptor,
}

impl Storage {
    fn size(self) -> u16 {
        match self {
            Self::Real | Self::LongDescriptor => 5,
            Self::Integer => 2,
            Self::ShortDescriptor => 3,
            Self::Characters(size) => size,
        }
    }
}

/// How an array's elements follow one another.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    /// From 1, with the last subscript changing fastest.
    RowsFromOne,
    /// From 0, with the first subscript changing fastest.
    ColumnsFromZero,
}

pub struct Variable {
    /// In capitals, with its `$` or `%`.
    pub name: String,
    /// The number of elements along each subscript; none for a simple variable.
    pub extents: Vec<u16>,
    pub(crate) model: Model,
    pub(crate) order: Order,
    pub(crate) storage: Storage,
    pub(crate) address: u16,
}

impl Variable {
    fn first_subscript(&self) -> u16 {
        (self.order == Order::RowsFromOne).into()
    }

    /// The highest subscripts, as DIM gives them.
    pub fn bounds(&self) -> impl Iterator<Item = u16> {
        let bound = |extent: &u16| extent.saturating_sub(1 - self.first_subscript());
        self.extents.iter().map(bound)
    }

    pub fn element_count(&self) -> usize {
        let times = |count: usize, extent: &u16| count.saturating_mul((*extent).into());
        self.extents.iter().fold(1, times).min(0xFFFF)
    }

    /// The subscripts of the element at `index` in the order of storage.
    pub fn subscripts(&self, mut index: usize) -> Vec<u16> {
        let mut subscripts = self.extents.clone();
        let mut divide = |place: &mut u16| {
            let extent = usize::from(*place).max(1);
            *place = (index % extent) as u16 + self.first_subscript();
            index /= extent;
        };
        match self.order {
            Order::RowsFromOne => subscripts.iter_mut().rev().for_each(&mut divide),
            Order::ColumnsFromZero => subscripts.iter_mut().for_each(&mut divide),
        }
        subscripts
    }

    fn element(&self, index: usize) -> u16 {
        let offset = (index as u16).wrapping_mul(self.storage.size());
        self.address.wrapping_add(offset)
    }

    /// The value of the element at `index` in the order of storage.
    pub fn value(&self, machine: &dyn Machine, index: usize) -> Value {
        let at = self.element(index);
        let text = |start: u16, length: u16| {
            let codes = machine.bytes(start..start.saturating_add(length));
            Value::Text(list_text(self.model, &codes))
        };
        match self.storage {
            Storage::Real => {
                let bytes = std::array::from_fn(|n| machine.peek(at.wrapping_add(n as u16)));
                Value::Number(stored_value(self.model, bytes))
            }
            Storage::Integer => Value::Number((machine.big_word(at) as i16).into()),
            Storage::Characters(length) => text(at, length),
            Storage::ShortDescriptor => {
                text(machine.word(at.wrapping_add(1)), machine.peek(at).into())
            }
            Storage::LongDescriptor => text(
                machine.big_word(at.wrapping_add(2)),
                machine.peek(at).into(),
            ),
        }
    }

    /// Tells whether the element can hold the number.
    pub(crate) fn set(&self, machine: &mut dyn Machine, index: usize, value: f64) -> bool {
        let whole = value as i16;
        let bytes = match self.storage {
            Storage::Real => stored_form(value).map(Vec::from),
            Storage::Integer if f64::from(whole) == value => Some(whole.to_be_bytes().into()),
            _ => None,
        };
        bytes
            .map(|bytes| machine.set_bytes(self.element(index), &bytes))
            .is_some()
    }
}

/// A name as a machine keeps it, of which `length` characters count.
pub(crate) fn stored_name(name: &str, length: usize) -> String {
    let name = name.trim().to_ascii_uppercase();
    let (letters, suffix) = name.split_at(name.find(['$', '%']).unwrap_or(name.len()));
    letters.chars().take(length).chain(suffix.chars()).collect()
}
