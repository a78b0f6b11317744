//! The five-byte floating-point form that all four BASICs share.

use crate::error::Outcome;

/// The five bytes nearest to the decimal number in `text`.
pub fn five_bytes(text: &str) -> Outcome<[u8; 5]> {
    let value: f64 = text
        .trim()
        .parse()
        .map_err(|_| format!("`{}` is not a decimal number", text.trim()))?;
    if value == 0.0 {
        return Ok([0; 5]);
    }
    // Rounding the bit pattern lets a carry out of the mantissa run into the exponent.
    let bits = (value.abs().to_bits() + (1 << 20)) >> 21;
    let exponent = u8::try_from((bits >> 31) as i64 - 1022 + 128)
        .ok()
        .filter(|&exponent| exponent > 0);
    let exponent = exponent.ok_or_else(|| format!("{value} does not fit five bytes"))?;
    let [a, b, c, d] = (bits as u32 & 0x7FFF_FFFF | u32::from(value < 0.0) << 31).to_be_bytes();
    Ok([exponent, a, b, c, d])
}
