//! Gives each opcode a function of its own, in which its fields are constants.

/// A table of `$function::<$bus, OPCODE>`, by the opcode's high and low digits.
macro_rules! for_each_opcode {
    ($function:ident, $bus:ty) => {
        for_each_opcode!($function, $bus, [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15])
    };
    ($function:ident, $bus:ty, $digits:tt) => {
        for_each_opcode!($function, $bus, $digits $digits)
    };
    ($function:ident, $bus:ty, [$($high:literal)*] $lows:tt) => {
        [$(for_each_opcode!($function, $bus, $high $lows)),*]
    };
    ($function:ident, $bus:ty, $high:literal [$($low:literal)*]) => {
        [$(Self::$function::<$bus, { $high * 16 + $low }>),*]
    };
}

pub(crate) use for_each_opcode;
