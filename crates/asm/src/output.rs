//! What an assembly gives: images, symbols, a listing and a map.

use std::collections::HashMap;
use std::ops::Range;

use crate::isa::Cpu;
use crate::parse::{Action, ENTRY, Placement, Program};

/// The bytes of each statement of a section.
pub(crate) type Encoded = Vec<Vec<u8>>;

/// The contents of one ROM socket.
#[derive(Debug)]
#[non_exhaustive]
pub struct Image {
    /// Empty if the source declares no image.
    pub name: String,
    pub address: u16,
    pub bytes: Vec<u8>,
    pub bytes_left: usize,
    /// From the first byte that was assembled to the last.
    used: Option<Range<usize>>,
}

impl Image {
    /// The part that was assembled, and its address.
    pub fn used(&self) -> Option<(u16, &[u8])> {
        let used = self.used.clone()?;
        Some((self.address + used.start as u16, &self.bytes[used]))
    }
}

/// An address that `pin` or `entry` promises to other programs.
#[derive(Debug)]
#[non_exhaustive]
pub struct Pin {
    pub address: u16,
    pub file: String,
    pub line: usize,
}

/// An assembled program.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Assembly {
    pub images: Vec<Image>,
    pub cpu: Option<Cpu>,
    /// The address after `end`.
    pub entry: Option<u16>,
    /// By address.
    pub pins: Vec<Pin>,
    /// The symbol file: `ADDR name` for each label, in hex, by address.
    pub symbols: String,
    /// Each statement with its address and bytes.
    pub listing: String,
    /// Each section with its addresses and size.
    pub map: String,
}

impl Assembly {
    pub(crate) fn new(
        program: &Program,
        encoded: &[Encoded],
        extents: &[Range<i64>],
        values: &HashMap<String, i64>,
    ) -> Self {
        let mut assembly = Self {
            cpu: program.cpu,
            entry: values.get(ENTRY).map(|entry| *entry as u16),
            ..Self::default()
        };
        for socket in &program.sockets {
            let size = socket.size as usize;
            assembly.images.push(Image {
                name: socket.name.clone(),
                bytes: vec![socket.fill; size],
                bytes_left: size,
                address: socket.start as u16,
                used: None,
            });
        }
        let mut sections: Vec<_> = program.sections.iter().zip(encoded).zip(extents).collect();
        sections.sort_by_key(|(_, extent)| (extent.start, extent.end));
        let mut previous_end = None;
        for ((section, encoded), extent) in sections {
            for statement in &section.statements {
                if let Action::Label(name) = &statement.action {
                    assembly.symbols += &format!("{:04X} {name}\n", values[name]);
                }
            }
            let kind = match section.placement {
                Placement::Nowhere | Placement::Variables(_) => continue,
                Placement::Floating { .. } => "",
                Placement::Pinned(_) => "pin",
            };
            if let Some(end) = previous_end
                .replace(extent.end)
                .filter(|&end| end < extent.start)
            {
                assembly.map += &format!("{end:04X} {:5}     (gap)\n", extent.start - end);
            }
            let size = extent.end - extent.start;
            assembly.map += &format!(
                "{:04X} {size:5} {kind:3} {} {}\n",
                extent.start,
                section.name(),
                section.place
            );
            assembly.listing += &format!("\n; {}\n", section.place);
            let mut address = extent.start;
            for (statement, bytes) in section.statements.iter().zip(encoded) {
                if let Action::Pin(_) = statement.action {
                    assembly.pins.push(Pin {
                        address: address as u16,
                        file: statement.place.file.to_string(),
                        line: statement.place.line,
                    });
                }
                let shown: String = bytes
                    .iter()
                    .take(6)
                    .map(|byte| format!("{byte:02X}"))
                    .collect();
                let indent = if matches!(statement.action, Action::Label(_)) {
                    ""
                } else {
                    "    "
                };
                assembly.listing +=
                    &format!("{address:04X} {shown:13}{indent}{}\n", statement.text);
                address += bytes.len() as i64;
            }
            for (socket, image) in program.sockets.iter().zip(&mut assembly.images) {
                if socket.start <= extent.start && extent.end <= socket.start + socket.size {
                    let offset = (extent.start - socket.start) as usize;
                    image.bytes[offset..offset + size as usize].copy_from_slice(&encoded.concat());
                    image.bytes_left = image.bytes_left.saturating_sub(size as usize);
                    if size > 0 {
                        let start = image.used.as_ref().map_or(offset, |used| used.start);
                        image.used = Some(start..offset + size as usize);
                    }
                }
            }
        }
        assembly
    }
}
