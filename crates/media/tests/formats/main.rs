//! Every format gives back what was put in, and says where it is damaged.

mod any_format;
mod archives;
mod disks;
mod snapshots;
mod support;
mod tapes;
mod tzx;
