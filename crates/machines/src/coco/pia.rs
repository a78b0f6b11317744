//! The 6821 peripheral adapter. C2 is modelled as an output only, as the CoCo wires it.

const INTERRUPT_ENABLED: u8 = 0x01;
const ON_RISING_EDGE: u8 = 0x02;
const DATA_SELECTED: u8 = 0x04;
const C2_HIGH: u8 = 0x38;
const FLAG: u8 = 0x80;

#[derive(Default)]
pub struct Side {
    pub data: u8,
    pub direction: u8,
    pub control: u8,
}

impl Side {
    /// The port's pins, with inputs pulled high.
    pub fn output(&self) -> u8 {
        self.data | !self.direction
    }

    pub fn driven_high(&self) -> u8 {
        self.data & self.direction
    }

    pub fn control_line(&self) -> bool {
        self.control & C2_HIGH == C2_HIGH
    }

    /// C1 rises or falls.
    pub fn edge(&mut self, rising: bool) {
        if rising == (self.control & ON_RISING_EDGE != 0) {
            self.pulse();
        }
    }

    /// C1 does both in quick succession.
    pub fn pulse(&mut self) {
        self.control |= FLAG;
    }

    pub fn is_data_selected(&self) -> bool {
        self.control & DATA_SELECTED != 0
    }

    pub fn may_interrupt(&self) -> bool {
        self.control & INTERRUPT_ENABLED != 0
    }

    fn interrupts(&self) -> bool {
        self.control & (FLAG | INTERRUPT_ENABLED) == FLAG | INTERRUPT_ENABLED
    }

    fn peek(&self, address: u16, inputs: impl Fn() -> u8) -> u8 {
        match (address & 1, self.control & DATA_SELECTED) {
            (1, _) => self.control,
            (_, 0) => self.direction,
            _ => self.driven_high() | inputs() & !self.direction,
        }
    }
}

#[derive(Default)]
pub struct Pia {
    pub a: Side,
    pub b: Side,
}

impl Pia {
    pub fn interrupts(&self) -> bool {
        self.a.interrupts() || self.b.interrupts()
    }

    fn side(&mut self, address: u16) -> &mut Side {
        if address & 2 == 0 {
            &mut self.a
        } else {
            &mut self.b
        }
    }

    pub fn peek(&self, address: u16, a_inputs: impl Fn() -> u8, b_inputs: impl Fn() -> u8) -> u8 {
        if address & 2 == 0 {
            self.a.peek(address, a_inputs)
        } else {
            self.b.peek(address, b_inputs)
        }
    }

    /// Reading a data register clears its flag.
    pub fn note_read(&mut self, address: u16) {
        let side = self.side(address);
        if address & 1 == 0 && side.is_data_selected() {
            side.control &= !FLAG;
        }
    }

    pub fn write(&mut self, address: u16, value: u8) {
        let side = self.side(address);
        match (address & 1, side.control & DATA_SELECTED) {
            (1, _) => side.control = side.control & FLAG | value & 0x3F,
            (_, 0) => side.direction = value,
            _ => side.data = value,
        }
    }
}
