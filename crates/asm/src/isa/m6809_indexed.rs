//! The 6809's indexed addressing: the post-byte and what follows it.

use super::reader::Reader;
use crate::emitter::Emitter;
use crate::token::Token;

const POINTERS: [&str; 4] = ["x", "y", "u", "s"];
const INDIRECT: u8 = 0x10;
const EXTENDED_INDIRECT: u8 = 0x9F;
const BYTE_OFFSET: u8 = 0x88;
const BYTE_FROM_PC: u8 = 0x8C;
/// The forms with no further bytes: post-byte, and the text before and after the pointer.
const FIXED_FORMS: [(u8, &str, &str); 8] = [
    (0x80, ",", "+"),
    (0x81, ",", "++"),
    (0x82, ",-", ""),
    (0x83, ",--", ""),
    (0x84, ",", ""),
    (0x85, "b,", ""),
    (0x86, "a,", ""),
    (0x8B, "d,", ""),
];

/// The text of a fixed form, for a post-byte that is one.
fn fixed_form(post_byte: u8) -> Option<String> {
    let (_, before, after) = FIXED_FORMS.iter().find(|form| form.0 == post_byte & 0x8F)?;
    let steps_by_one = matches!(post_byte & 0x0F, 0 | 2);
    let pointer = POINTERS[usize::from(post_byte >> 5 & 3)];
    (!steps_by_one || post_byte & INDIRECT == 0).then(|| format!("{before}{pointer}{after}"))
}

fn spelling(tokens: &[Token]) -> Option<String> {
    let spell = |token: &Token| match token {
        Token::Name(name) if name.len() == 1 => Some(name.to_ascii_lowercase()),
        Token::Sign(sign) => Some((*sign).to_owned()),
        _ => None,
    };
    tokens.iter().map(spell).collect()
}

pub fn encode(operand: &[Token], out: &mut Emitter) -> Option<()> {
    let (operand, indirect) = match operand {
        [Token::Sign("["), inside @ .., Token::Sign("]")] => (inside, INDIRECT),
        _ => (operand, 0),
    };
    if let Some(text) = spelling(operand) {
        let mut post_bytes = FIXED_FORMS
            .iter()
            .flat_map(|form| (0..4).map(move |n| form.0 | n << 5 | indirect));
        if let Some(post_byte) =
            post_bytes.find(|&post_byte| fixed_form(post_byte).as_ref() == Some(&text))
        {
            out.raw(&[post_byte]);
            return Some(());
        }
    }
    let [offset @ .., Token::Sign(","), base] = operand else {
        let address = out.value(operand);
        out.raw(&[EXTENDED_INDIRECT]);
        out.word(address, true);
        return (indirect != 0).then_some(());
    };
    let (forced_short, offset) = match offset {
        [Token::Sign(sign @ ("<" | ">")), offset @ ..] => (Some(*sign == "<"), offset),
        _ => (None, offset),
    };
    let mut value = out.known_value(offset).unwrap_or(0x7FFF);
    let form = match POINTERS.iter().position(|name| base.is_word(name)) {
        Some(pointer) => {
            let pointer = (pointer as u8) << 5;
            if forced_short.is_none() && (value == 0 || (-16..16).contains(&value) && indirect == 0)
            {
                out.raw(&[pointer
                    | if value == 0 {
                        0x84 | indirect
                    } else {
                        value as u8 & 0x1F
                    }]);
                return Some(());
            }
            BYTE_OFFSET | pointer
        }
        None if base.is_word("pcr") => {
            value = (value.wrapping_sub(out.position() + 2) as i16).into();
            BYTE_FROM_PC
        }
        None if base.is_word("pc") => BYTE_FROM_PC,
        None => return None,
    };
    if forced_short.unwrap_or((-128..128).contains(&value)) {
        out.raw(&[form | indirect]);
        out.signed_byte(value);
    } else {
        out.raw(&[(form + 1) | indirect]);
        out.word(value - i64::from(base.is_word("pcr")), true);
    }
    Some(())
}

pub fn decode(reader: &mut Reader) -> Option<String> {
    let post_byte = reader.byte();
    let pointer = POINTERS[usize::from(post_byte >> 5 & 3)];
    if post_byte < 0x80 {
        return Some(format!("{},{pointer}", (post_byte << 3) as i8 >> 3));
    }
    let text = match post_byte & 0x0F {
        8 => format!("<{},{pointer}", reader.byte() as i8),
        9 => format!(">{},{pointer}", reader.address()),
        12 => format!("<{},pcr", reader.short_branch()),
        13 => format!(">{},pcr", reader.long_branch()),
        _ if post_byte == EXTENDED_INDIRECT => reader.address(),
        _ => fixed_form(post_byte)?,
    };
    Some(if post_byte & INDIRECT == 0 {
        text
    } else {
        format!("[{text}]")
    })
}
