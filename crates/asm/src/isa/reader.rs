//! Reads an instruction's bytes for the disassembler.

pub struct Reader<'a> {
    pub position: u16,
    pub memory: &'a dyn Fn(u16) -> u8,
    pub label: &'a dyn Fn(u16) -> Option<String>,
    pub high_first: bool,
}

impl Reader<'_> {
    pub fn byte(&mut self) -> u8 {
        self.position = self.position.wrapping_add(1);
        (self.memory)(self.position.wrapping_sub(1))
    }

    pub fn word(&mut self) -> u16 {
        let bytes = [self.byte(), self.byte()];
        if self.high_first {
            u16::from_be_bytes(bytes)
        } else {
            u16::from_le_bytes(bytes)
        }
    }

    pub fn name(&self, address: u16) -> String {
        (self.label)(address).unwrap_or_else(|| format!("${address:04X}"))
    }

    pub fn hex_byte(&mut self) -> String {
        format!("${:02X}", self.byte())
    }

    pub fn short_address(&mut self) -> String {
        let address = self.byte();
        (self.label)(address.into()).unwrap_or_else(|| format!("${address:02X}"))
    }

    pub fn address(&mut self) -> String {
        let address = self.word();
        self.name(address)
    }

    pub fn short_branch(&mut self) -> String {
        let offset = self.byte() as i8;
        self.name(self.position.wrapping_add_signed(offset.into()))
    }

    pub fn long_branch(&mut self) -> String {
        let offset = self.word();
        self.name(self.position.wrapping_add(offset))
    }
}
