//! What is printed on each machine's keys.
//!
//! A keyboard is rows of keys, parted by spaces. A key is fields, parted by `¦`: its name in `Layout`, with `=LABEL`
//! if it is marked otherwise and `×WIDTH` if it is wider than 1; what it gives with the shift key; its keyword; the
//! word above it; the word below it. `_` in a field of several characters is a space. A key with no name is a gap.

use typein_model::Model;

const ZX81: &str = "\
1¦EDIT 2¦AND 3¦THEN 4¦TO 5¦← 6¦↓ 7¦↑ 8¦→ 9¦GRAPHICS 0¦RUBOUT
×0.4 Q¦\"\"¦PLOT¦SIN W¦OR¦UNPLOT¦COS E¦STEP¦REM¦TAN R¦<=¦RUN¦INT T¦<>¦RAND¦RND Y¦>=¦RETURN¦STR$ U¦$¦IF¦CHR$ \
I¦(¦INPUT¦CODE O¦)¦POKE¦PEEK P¦\"¦PRINT¦TAB
×0.6 A¦STOP¦NEW¦ASN S¦LPRINT¦SAVE¦ACS D¦SLOW¦DIM¦ATN F¦FAST¦FOR¦SGN G¦LLIST¦GOTO¦ABS H¦**¦GOSUB¦SQR J¦-¦LOAD¦VAL \
K¦+¦LIST¦LEN L¦=¦LET¦USR ENTER=NEW_LINE¦FUNCTION
SHIFT×1.2 Z¦:¦COPY¦LN X¦;¦CLEAR¦EXP C¦?¦CONT¦AT V¦/¦CLS B¦*¦SCROLL¦INKEY$ N¦<¦NEXT¦NOT M¦>¦PAUSE¦PI .¦, SPACE×1.4¦£¦BREAK";

const SPECTRUM: &str = "\
1¦!¦¦EDIT¦DEF_FN 2¦@¦¦CAPS_LOCK¦FN 3¦#¦¦TRUE¦LINE 4¦$¦¦INV.¦OPEN_# 5¦%¦¦←¦CLOSE_# 6¦&¦¦↓¦MOVE 7¦'¦¦↑¦ERASE \
8¦(¦¦→¦POINT 9¦)¦¦GRAPHICS¦CAT 0¦_¦¦DEL¦FORMAT
×0.4 Q¦<=¦PLOT¦SIN¦ASN W¦<>¦DRAW¦COS¦ACS E¦>=¦REM¦TAN¦ATN R¦<¦RUN¦INT¦VERIFY T¦>¦RANDOMIZE¦RND¦MERGE Y¦AND¦RETURN¦STR$¦[ \
U¦OR¦IF¦CHR$¦] I¦AT¦INPUT¦CODE¦IN O¦;¦POKE¦PEEK¦OUT P¦\"¦PRINT¦TAB¦©
×0.6 A¦STOP¦NEW¦READ¦~ S¦NOT¦SAVE¦RESTORE¦| D¦STEP¦DIM¦DATA¦\\ F¦TO¦FOR¦SGN¦{ G¦THEN¦GO_TO¦ABS¦} H¦↑¦GO_SUB¦SQR¦CIRCLE \
J¦-¦LOAD¦VAL¦VAL$ K¦+¦LIST¦LEN¦SCREEN$ L¦=¦LET¦USR¦ATTR ENTER
SHIFT=CAPS_SHIFT×1.2 Z¦:¦COPY¦LN¦BEEP X¦£¦CLEAR¦EXP¦INK C¦?¦CONTINUE¦LPRINT¦PAPER V¦/¦CLS¦LLIST¦FLASH B¦*¦BORDER¦BIN¦BRIGHT \
N¦,¦NEXT¦INKEY$¦OVER M¦.¦PAUSE¦PI¦INVERSE SYMBOL SPACE×1.4¦¦BREAK";

const COCO: &str = "\
×0.5 1¦! 2¦\" 3¦# 4¦$ 5¦% 6¦& 7¦' 8¦( 9¦) 0¦a/A :¦* -¦= ×0.3 BREAK×1.2
UP=↑¦← Q W E R T Y U I O P @ LEFT=← RIGHT=→¦]
×0.3 DOWN=↓¦[ A S D F G H J K L ;¦+ ENTER×1.5 CLEAR×1.2¦\\
×0.3 SHIFT×1.5 Z X C V B N M ,¦< .¦> /¦? SHIFT×1.5
×3 SPACE×7.5";

const VIC20: &str = "\
← 1¦!¦BLK 2¦\"¦WHT 3¦#¦RED 4¦$¦CYN 5¦%¦PUR 6¦&¦GRN 7¦'¦BLU 8¦(¦YEL 9¦)¦RVS 0¦¦OFF + - £ HOME¦CLR DEL¦INST ×0.3 F1¦F2
CTRL×1.5 Q W E R T Y U I O P @ * ^=↑¦π RESTORE×1.5 ×0.3 F3¦F4
STOP×1.8¦RUN A S D F G H J K L :¦[ ;¦] = ENTER=RETURN×2.2 ×0.3 F5¦F6
CBM=C= SHIFT×1.4 Z X C V B N M ,¦< .¦> /¦? RSHIFT=SHIFT×1.6 DOWN=↓¦↑ RIGHT=→¦← ×0.3 F7¦F8
×3 SPACE×9";

pub struct Cap {
    /// Empty for a gap.
    pub name: &'static str,
    pub width: f32,
    pub label: String,
    pub shifted: String,
    pub keyword: String,
    pub above: String,
    pub below: String,
}

fn cap(text: &'static str) -> Cap {
    let mut fields = text.split('¦');
    let first = fields.next().unwrap_or_default();
    let (names, width) = first
        .split_once('×')
        .map_or((first, 1.0), |(names, width)| {
            (names, width.parse().unwrap_or(1.0))
        });
    let (name, label) = names
        .split_once('=')
        .filter(|(name, _)| !name.is_empty())
        .unwrap_or((names, names));
    let spaced = |field: &str| {
        if field == "_" {
            field.into()
        } else {
            field.replace('_', " ")
        }
    };
    let [shifted, keyword, above, below] =
        std::array::from_fn(|_| spaced(fields.next().unwrap_or_default()));
    Cap {
        name,
        width,
        label: spaced(label),
        shifted,
        keyword,
        above,
        below,
    }
}

pub fn rows(model: Model) -> Vec<Vec<Cap>> {
    [ZX81, SPECTRUM, COCO, VIC20][model as usize]
        .lines()
        .map(|row| row.split(' ').map(cap).collect())
        .collect()
}

/// What the colours of the legends mean.
pub fn guide(model: Model) -> &'static str {
    match model {
        Model::Zx81 => {
            "White: at the K cursor   ·   Red: with SHIFT (Alt)   ·   Green: after FUNCTION (Tab)"
        }
        Model::Spectrum => {
            "White: at the K cursor   ·   Red: with SYMBOL (Alt)   ·   Green: after Tab   ·   Red above: after Tab, with Alt"
        }
        Model::Coco => "Red: with SHIFT",
        Model::Vic20 => {
            "Red: with SHIFT   ·   Colours: with CTRL (Tab)   ·   Graphics: a letter with C= (Alt) or SHIFT (Alt+Shift)"
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use typein_machines::Layout;

    use super::*;

    #[test]
    fn the_keys_drawn_are_the_keys_there_are_and_type_what_they_show() {
        for model in Model::ALL {
            let layout = Layout::of(model);
            let caps: Vec<Cap> = rows(model)
                .into_iter()
                .flatten()
                .filter(|cap| !cap.name.is_empty())
                .collect();
            let names: BTreeSet<&str> = caps.iter().map(|cap| cap.name).collect();
            assert_eq!(
                names,
                layout.keys().map(|(name, _)| name).collect(),
                "{model}"
            );
            let shift = layout.key("SYMBOL").or(layout.key("SHIFT")).unwrap();
            for cap in &caps {
                if let [symbol] = cap.shifted.as_bytes() {
                    let chord = shift | layout.key(cap.name).unwrap();
                    assert_eq!(
                        layout.strokes((*symbol).into()),
                        Some(vec![chord]),
                        "{model} {}",
                        cap.name
                    );
                }
            }
        }
    }
}
