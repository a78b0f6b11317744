//! The printers and the drive, worked by the free ROMs, and machines that are stored in mid-work.

mod drive;
mod printers;
mod rig;
mod stored;
mod zx81_wait;
