//! Delay loops. Each CPU finds its own by what their instructions do.

/// The longest delay loop that is looked for.
pub(crate) const MOST_LOOP_BYTES: u16 = 12;

/// A loop that begins at PC and does nothing but count, in a register `C`.
///
/// Laps can be passed over by changing just the time and the counter, so long as one whole lap runs
/// before anything looks at the CPU: that lap sets the flags and all else that the loop touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown<C> {
    pub address: u16,
    pub bytes: u16,
    /// The time of a lap, with no waits.
    pub cycles: u32,
    /// How many laps in a row will go round again.
    pub laps: u32,
    pub(crate) counter: C,
}
