//! Fits a ROM's delays to the times that were recorded on the original.
//!
//! A program's time is linear in the delays, so one run of each case, which counts how often it
//! spends each, gives the equations. Further rounds take up what the macros round away.

mod cases;
mod delays;
mod least_squares;

use typein_model::Model;
use typein_runner::{Boots, Options, OwnRom, Socket};

use crate::{Result, source};
use cases::{Case, Timing};
use delays::Delays;

const TOLERANCE: f64 = 1.05;
/// Cases that are further off than this are shown.
const WORTH_SHOWING: f64 = 1.03;

/// Roughly what BASIC gets of one tick of its clock. The rounds correct the rest.
fn cycles_per_tick(model: Model) -> f64 {
    match model {
        Model::Zx81 => 13_000.0,
        Model::Spectrum => 68_000.0,
        Model::Coco => 14_850.0,
        Model::Vic20 => 16_800.0,
    }
}

struct Fitter {
    model: Model,
    path: String,
    cases: Vec<Case>,
}

struct Trial {
    delays: Delays,
    timings: Vec<Timing>,
    /// Each case's time over the original's.
    ratios: Vec<f64>,
}

fn is_within(ratio: f64, factor: f64) -> bool {
    (1.0 / factor..=factor).contains(&ratio)
}

impl Trial {
    /// The root mean square.
    fn error(&self) -> f64 {
        let squares = self.ratios.iter().map(|ratio| (ratio - 1.0).powi(2));
        (squares.sum::<f64>() / self.ratios.len() as f64).sqrt()
    }

    fn summary(&self) -> String {
        let good = self.ratios.iter().filter(|own| is_within(**own, TOLERANCE));
        let (good, all, error) = (good.count(), self.ratios.len(), 100.0 * self.error());
        format!("{good} of {all} within 5%; root mean square error {error:.1}%")
    }
}

impl Fitter {
    fn measure(&self, delays: Delays) -> Result<Trial> {
        let assembly = source::assemble(self.model, Some((&self.path, &delays.source())))?;
        let rom = |socket: &Socket| {
            let image = assembly.images.iter().find(|own| own.name == socket.rom)?;
            Some(OwnRom {
                socket: Some(socket.name.into()),
                file: image.name.clone(),
                bytes: image.bytes.clone(),
            })
        };
        let options = Options {
            model: Some(self.model),
            ram: Some(self.model.usual_ram()),
            roms: Socket::of(self.model).filter_map(rom).collect(),
            no_port: true,
            boots: Some(Boots::default()),
            ..Options::default()
        };
        let sites = delays.sites(&assembly.listing);
        let (mut timings, mut ratios) = (Vec::new(), Vec::new());
        for case in &self.cases {
            let timing = case.time(&options, &sites, delays.names.len());
            let timing = timing.map_err(|error| format!("{}: {error}", case.name))?;
            ratios.push(f64::from(timing.ticks) / f64::from(case.ticks));
            timings.push(timing);
        }
        Ok(Trial {
            delays,
            timings,
            ratios,
        })
    }

    fn improve(&self, trial: &Trial) -> Delays {
        let row = |(case, timing): (&Case, &Timing)| {
            let cycles = f64::from(case.ticks) * cycles_per_tick(self.model);
            Vec::from_iter(timing.uses.iter().map(|uses| f64::from(*uses) / cycles))
        };
        let rows = Vec::from_iter(self.cases.iter().zip(&trial.timings).map(row));
        let shortfalls = Vec::from_iter(trial.ratios.iter().map(|ratio| 1.0 - ratio));
        let mut delays = trial.delays.clone();
        let least = Vec::from_iter(delays.cycles.iter().map(|cycles| -f64::from(*cycles)));
        let changes = least_squares::solve(&rows, &shortfalls, &least);
        for (cycles, change) in delays.cycles.iter_mut().zip(changes) {
            *cycles = (f64::from(*cycles) + change).round() as u32;
        }
        delays
    }

    fn report(&self, trial: &Trial, verbose: bool) {
        let names = &trial.delays.names;
        for ((case, timing), ratio) in self.cases.iter().zip(&trial.timings).zip(&trial.ratios) {
            if verbose || !is_within(*ratio, WORTH_SHOWING) {
                println!("{ratio:.3}  {}", case.name);
            }
            if verbose {
                let used = names.iter().zip(&timing.uses).filter(|own| *own.1 > 0);
                let used = Vec::from_iter(used.map(|(name, uses)| format!("{name} {uses}")));
                println!("       {}", used.join(", "));
            }
        }
        for (delay, name) in names.iter().enumerate() {
            if trial.timings.iter().all(|timing| timing.uses[delay] == 0) {
                println!("no case spends {name}");
            }
        }
    }
}

/// Keeps the best of the delays as they are and of each round's.
pub fn refit(model: Model, rounds: usize, verbose: bool) -> Result<()> {
    let fitter = Fitter {
        model,
        path: format!("roms-free/{}/interpreter/pace.asm", model.name()),
        cases: cases::read(model)?,
    };
    let mut best = fitter.measure(Delays::new(source::read(&fitter.path)?))?;
    println!("as it is: {}", best.summary());
    for round in 1..=rounds {
        let trial = fitter.measure(fitter.improve(&best))?;
        println!("round {round}: {}", trial.summary());
        if trial.error() >= best.error() {
            break;
        }
        best = trial;
        source::write(&fitter.path, &best.delays.source())?;
    }
    fitter.report(&best, verbose);
    Ok(())
}
