//! A person at each machine, with no display.

mod entering;
mod person;
mod playing;
mod time;
