//! The recorded times, and the same programs timed on a ROM.

use std::collections::BTreeMap;
use std::fs;

use serde::Deserialize;
use typein_basic::Findings;
use typein_machines::Stop;
use typein_model::Model;
use typein_runner::{Loaded, Options, Session};

use crate::{Result, source};

const FOLDERS: [&str; 2] = ["tests/field/roms", "tests/conformance"];
const MOST_FRAMES: usize = 9000;
const FRAMES_BETWEEN_LOOKS: usize = 16;
/// How the cases set their clocks going.
const CLOCK_STARTS: [&str; 4] = ["POKE 16437,", "POKE 23673,", "TIMER=0", "TI$=\""];

#[derive(Deserialize)]
struct Topic {
    case: Vec<Recording>,
}

#[derive(Deserialize)]
struct Recording {
    name: String,
    listing: Option<String>,
    pace: Option<u32>,
}

/// A program that prints `T=` and the ticks of its own clock.
pub struct Case {
    pub name: String,
    listing: String,
    /// On the original ROM.
    pub ticks: u32,
}

pub struct Timing {
    pub ticks: u32,
    /// How often each delay was spent while the clock ran.
    pub uses: Vec<u32>,
}

pub fn read(model: Model) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for folder in FOLDERS {
        let entries = fs::read_dir(source::locate(folder).join(model.name()))?;
        let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
        paths.retain(|path| path.extension() == Some("toml".as_ref()));
        paths.sort();
        for path in paths {
            let text = fs::read_to_string(path)?;
            if text.contains("\npace =") {
                let recordings = toml::from_str::<Topic>(&text)?.case.into_iter();
                cases.extend(recordings.filter_map(|recording| {
                    Some(Case {
                        name: recording.name,
                        listing: recording.listing?,
                        ticks: recording.pace?,
                    })
                }));
            }
        }
    }
    Ok(cases)
}

fn printed_ticks(session: &Session) -> Option<u32> {
    let screen = session.screen().to_string();
    let after = screen.split_once("T=")?.1.trim_start();
    let digits = after.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok()
}

impl Case {
    fn clock_line(&self) -> Option<u16> {
        let starts_clock = |line: &&str| CLOCK_STARTS.iter().any(|text| line.contains(text));
        let line = self.listing.lines().find(starts_clock)?;
        line.split(' ').next()?.parse().ok()
    }

    /// `sites` has the delays, numbered below `delays`, that begin at each address.
    pub fn time(
        &self,
        options: &Options,
        sites: &BTreeMap<u16, Vec<usize>>,
        delays: usize,
    ) -> Result<Timing> {
        let clock_line = self.clock_line().ok_or("it sets no clock")?;
        let (listing, mut findings) = (self.listing.as_bytes(), Findings::default());
        let loaded = Loaded::of_bytes("case.bas", listing, options, &mut findings)?;
        let mut session = Session::started(&loaded, options)?;
        while session.current_line() <= clock_line && session.frames() < MOST_FRAMES as u64 {
            session.machine_mut().run();
        }
        let traps = &mut session.machine_mut().bench_mut().traps;
        traps.watch(None);
        traps.remove_fence();
        traps.set_breakpoints(sites.keys().copied());

        let (mut uses, mut uses_by_frame, mut last_look) = (vec![0; delays], Vec::new(), None);
        while uses_by_frame.len() < MOST_FRAMES {
            match session.machine_mut().run() {
                Stop::Breakpoint(site) => sites[&site].iter().for_each(|delay| uses[*delay] += 1),
                Stop::FrameEnd => {
                    uses_by_frame.push(uses.clone());
                    if !uses_by_frame.len().is_multiple_of(FRAMES_BETWEEN_LOOKS) {
                        continue;
                    }
                    // A number may be caught half printed.
                    let look = printed_ticks(&session);
                    if let Some(ticks) = look.filter(|_| look == last_look) {
                        let last_frame = (ticks as usize).saturating_sub(1);
                        let uses = uses_by_frame.get(last_frame).unwrap_or(&uses).clone();
                        return Ok(Timing { ticks, uses });
                    }
                    last_look = look;
                }
                _ => {}
            }
        }
        Err(format!("it prints no time:\n{}", session.screen()).into())
    }
}
