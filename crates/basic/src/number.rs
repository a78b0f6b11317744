//! Five-byte numbers: the values that the Sinclairs hide behind their literals, and any stored
//! number's value.

use typein_model::Model;

/// `mantissa` × 2^(`exponent` − 32), with the mantissa's top bit set; or zero.
#[derive(Clone, Copy)]
struct Float {
    mantissa: u32,
    exponent: i32,
}

const ZERO: Float = Float {
    mantissa: 0,
    exponent: -9999,
};

impl Float {
    /// `value` × 2^`scale`, with halves rounded up.
    fn rounded(value: u128, scale: i32) -> Self {
        if value == 0 {
            return ZERO;
        }
        let bits = 128 - value.leading_zeros() as i32;
        let mantissa = ((value << (128 - bits) >> 95) + 1) >> 1;
        let carry = (mantissa >> 32) as i32;
        Self {
            mantissa: (mantissa >> carry) as u32,
            exponent: bits + scale + carry,
        }
    }

    fn whole(value: u32) -> Self {
        Self::rounded(value.into(), 0)
    }

    fn times(self, other: Self) -> Self {
        Self::rounded(
            u128::from(self.mantissa) * u128::from(other.mantissa),
            self.exponent + other.exponent - 64,
        )
    }

    /// Only 33 bits of quotient are made, so a small one has no bit left to round by.
    fn over(self, other: Self) -> Self {
        Self::rounded(
            (u128::from(self.mantissa) << 32) / u128::from(other.mantissa),
            self.exponent - other.exponent - 32,
        )
    }

    fn plus(self, other: Self) -> Self {
        let (large, small) = if self.exponent >= other.exponent {
            (self, other)
        } else {
            (other, self)
        };
        let shift = (large.exponent - small.exponent).min(40);
        let aligned = ((u128::from(small.mantissa) << 1 >> shift) + 1) >> 1;
        Self::rounded(u128::from(large.mantissa) + aligned, large.exponent - 32)
    }

    fn bytes(self) -> Option<[u8; 5]> {
        let [a, b, c, d] = (self.mantissa & 0x7FFF_FFFF).to_be_bytes();
        match self.exponent + 128 {
            ..=0 => Some([0; 5]),
            exponent => Some([u8::try_from(exponent).ok()?, a, b, c, d]),
        }
    }
}

pub(crate) fn whole_number_form(value: u16) -> [u8; 5] {
    [0, 0, value as u8, (value >> 8) as u8, 0]
}

/// What a Sinclair stores for a literal, which is not always the nearest value. `None` if it is too
/// big.
pub(crate) fn hidden_value(model: Model, literal: &str) -> Option<[u8; 5]> {
    let (digits, exponent) = literal.split_once(['E', 'e']).unwrap_or((literal, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let digit = |byte: u8| Float::whole((byte - b'0').into());
    let (ten, mut place) = (Float::whole(10), Float::whole(1));
    let mut value = ZERO;
    for byte in whole.bytes() {
        value = value.times(ten).plus(digit(byte));
        value.bytes()?;
    }
    for byte in fraction.bytes().take(45) {
        place = place.over(ten);
        value = value.plus(place.times(digit(byte)));
    }

    let divide = exponent.starts_with('-');
    let power: u8 = exponent
        .trim_start_matches(['+', '-'])
        .parse()
        .ok()
        .filter(|power| *power < 128)?;
    let factors: Vec<Float> = if model == Model::Zx81 {
        [
            vec![Float::whole(10_000_000); usize::from(power / 7)],
            vec![ten; usize::from(power % 7)],
        ]
        .concat()
    } else {
        let squares = std::iter::successors(Some(ten), |last| Some(last.times(*last)));
        (0..7)
            .zip(squares)
            .filter(|(bit, _)| power >> bit & 1 == 1)
            .map(|(_, square)| square)
            .collect()
    };
    for factor in factors {
        factor.bytes()?;
        value = if divide {
            value.over(factor)
        } else {
            value.times(factor)
        };
    }

    let stays_whole = model == Model::Spectrum
        && fraction.bytes().all(|byte| byte == b'0')
        && !(divide && power > 0)
        && value.exponent <= 16;
    let small = || {
        value
            .mantissa
            .checked_shr((32 - value.exponent) as u32)
            .unwrap_or(0) as u16
    };
    if stays_whole {
        Some(whole_number_form(small()))
    } else {
        value.bytes()
    }
}

/// The value of five stored bytes.
pub fn stored_value(model: Model, bytes: [u8; 5]) -> f64 {
    match bytes {
        [0, sign, low, high, _] if model == Model::Spectrum => {
            f64::from(u16::from_le_bytes([low, high])) - if sign == 0 { 0.0 } else { 65536.0 }
        }
        [0, ..] => 0.0,
        [exponent, a, b, c, d] => {
            let size = f64::from(u32::from_be_bytes([a | 0x80, b, c, d]))
                * 2f64.powi(i32::from(exponent) - 160);
            if a < 0x80 { size } else { -size }
        }
    }
}

/// The five bytes nearest to `value`; `None` if it is too big.
pub fn stored_form(value: f64) -> Option<[u8; 5]> {
    let bits = value.abs().to_bits();
    let mut bytes = Float::rounded(
        u128::from(bits & ((1 << 52) - 1) | 1 << 52),
        (bits >> 52) as i32 - 1075,
    )
    .bytes()?;
    bytes[1] |= u8::from(value < 0.0 && bytes[0] != 0) << 7;
    Some(bytes)
}
