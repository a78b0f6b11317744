//! The command line.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use typein_basic::{Escapes, Source};
use typein_model::{Artefacts, LowRam, Model, Ram, Video};
use typein_runner::{Files, Options, OwnRom, PaperFormat, Socket};

use crate::failure::{Failure, Outcome};

const AFTER_HELP: &str = "\
With no command, typein opens its start screen. Try: typein run lightsout
The other bundled games are searchlight, treasure and sonar.

Exit status: 0 success, 1 wrong input or a failed expectation, 2 wrong usage.";

/// Runs BASIC listings for the ZX81, ZX Spectrum, Color Computer and VIC-20
#[derive(Parser)]
#[command(name = "typein", version, after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run a listing, an image or a bundled game
    Run(Box<Run>),
    /// Make a tape, a disk or a web page of a listing, or convert one image to another
    Build(Build),
    /// Print the listing that an image holds
    List(List),
    /// Report what a machine would refuse in a listing
    Check(Check),
    /// Print a listing in another machine's BASIC
    Port(Port),
    /// Run test scripts
    Test(Test),
    /// Step through a BASIC program in the terminal
    Debug(Debug),
    /// Give a listing's lines new numbers
    Renumber(Renumber),
    /// Serve an editor, by the Language Server Protocol on standard input and output
    Lsp(Lsp),
    /// Assemble Z80, 6502 or 6809 source to a binary, or to a tape that runs
    Assemble(Assemble),
    /// Write the free ROM images
    Roms(Roms),
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the man pages
    Man { folder: PathBuf },
}

/// A parser whose values show in the help and in completions.
fn one_of<T>(names: impl Into<PossibleValuesParser>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = String> + Clone + Send + Sync + 'static,
{
    names.into().try_map(|name| name.parse::<T>())
}

fn machines() -> impl TypedValueParser<Value = Model> {
    one_of(Model::ALL.map(Model::name))
}

fn sizes() -> impl TypedValueParser<Value = Ram> {
    one_of(["none", "1k", "3k", "8k", "16k", "24k", "32k", "48k", "64k"])
}

fn paper_file(name: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(name);
    let is_known = PaperFormat::of(&path).is_some();
    is_known
        .then_some(path)
        .ok_or("it must end in .txt or .png")
}

fn line_range(text: &str) -> Result<RangeInclusive<u32>, std::num::ParseIntError> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let number = |own: &str, usual| {
        if own.is_empty() {
            Ok(usual)
        } else {
            own.parse()
        }
    };
    Ok(number(first, 0)?..=number(last, u32::MAX)?)
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|value: &f64| *value >= 0.0)
        .ok_or("it must be a number from 0 to 100")
}

#[derive(Args, Default)]
pub struct Reading {
    /// The machine; without it, the file decides
    #[arg(long, short, value_name = "M", value_parser = machines(), ignore_case = true)]
    pub machine: Option<Model>,
    /// Which of a file's several listings or programs: its number, from 1, or its name
    #[arg(long, value_name = "N")]
    listing: Option<String>,
    /// How the listing spells graphics and control codes
    #[arg(long, value_name = "STYLE")]
    #[arg(value_parser = one_of::<Escapes>(["zxtext2p", "zmakebas", "none"]))]
    escapes: Option<Escapes>,
}

#[derive(Args, Default)]
pub struct Dialect {
    /// The BASIC that the listing is written in
    #[arg(long, value_name = "D", ignore_case = true)]
    #[arg(value_parser = one_of::<Source>(Source::ALL.map(Source::name)))]
    pub from: Option<Source>,
}

#[derive(Args, Default)]
pub struct Building {
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    dialect: Dialect,
    /// Do not translate a listing that is in another BASIC
    #[arg(long, conflicts_with = "from")]
    no_port: bool,
    /// The RAM, or the VIC-20's expansion
    #[arg(long, value_name = "SIZE", value_parser = sizes(), ignore_case = true)]
    ram: Option<Ram>,
}

#[derive(Args, Default)]
pub struct Hardware {
    /// Use this ROM in place of a free one
    #[arg(long, value_name = "[SOCKET=]FILE")]
    rom: Vec<String>,
    /// A 50 Hz VIC-20
    #[arg(long, conflicts_with = "ntsc")]
    pal: bool,
    /// A 60 Hz ZX81
    #[arg(long)]
    ntsc: bool,
    /// What a ZX81 has from 8K to 16K; without it, the file decides
    #[arg(long, value_name = "KIND", ignore_case = true)]
    #[arg(value_parser = one_of::<LowRam>(LowRam::NAMES))]
    low_ram: Option<LowRam>,
    /// The colours of a Color Computer's PMODE 4
    #[arg(long, alias = "artifacts", value_name = "ORDER", ignore_case = true)]
    #[arg(value_parser = one_of::<Artefacts>(Artefacts::NAMES))]
    artefacts: Option<Artefacts>,
    /// Play with a Color Computer's left joystick
    #[arg(long)]
    left_joystick: bool,
    /// Load through the tape signal, with no short cut; in the window, in real time
    #[arg(long)]
    slow_tape: bool,
}

#[derive(Args, Default)]
pub struct Run {
    /// A listing, a page that holds one, an image, a bundled game, or - for standard input
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub building: Building,
    #[command(flatten)]
    pub hardware: Hardware,
    /// Run without a window, and print the last screen
    #[arg(long)]
    pub headless: bool,
    /// Play this script
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Start RND and the clock from this number
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Where SAVE writes its files
    #[arg(long, value_name = "FOLDER")]
    pub save_to: Option<PathBuf>,
    /// Write what the machine prints, as .txt or .png
    #[arg(long, value_name = "FILE", value_parser = paper_file)]
    pub printer: Option<PathBuf>,
    /// Put this tape into the deck, without starting it
    #[arg(long, value_name = "FILE")]
    pub tape: Option<PathBuf>,
    /// Put this disk into the VIC-20's drive, without starting it
    #[arg(long, value_name = "FILE")]
    pub disk: Option<PathBuf>,
    /// Restart whenever the file is saved
    #[arg(long, conflicts_with = "headless", requires = "file")]
    pub watch: bool,
    /// Write what is played in the window as a script
    #[arg(long, value_name = "SCRIPT", conflicts_with = "headless")]
    pub record: Option<PathBuf>,
    /// How fast time passes in the window: half, 1, 2 or 4
    #[arg(long, value_name = "TIMES", conflicts_with = "headless")]
    pub speed: Option<typein_player::Speed>,
}

#[derive(Args)]
pub struct Build {
    /// A listing, a page that holds one, an image, or - for standard input; a disk takes several
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The image or .html page to write; its extension gives the format, and the rest the
    /// program's name
    #[arg(long, short, value_name = "IMAGE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub building: Building,
}

#[derive(Args)]
pub struct List {
    pub image: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(Args)]
pub struct Check {
    /// A listing, a page that holds one, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
    #[arg(long, value_enum, default_value = "text")]
    pub format: Format,
}

#[derive(Args)]
#[command(mut_arg("machine", |machine| machine.required(true).help("The machine to port to")))]
pub struct Port {
    /// A listing, a page that holds one, an image, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub dialect: Dialect,
}

#[derive(Args)]
pub struct Test {
    /// Scripts, and folders to search for *.test
    #[arg(default_value = ".", value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Run only the tests whose name holds this text
    #[arg(long, short, value_name = "TEXT")]
    pub filter: Vec<String>,
    /// Run on these machines instead of the scripts' own
    #[arg(
        long,
        short,
        value_name = "M",
        value_delimiter = ',',
        ignore_case = true
    )]
    #[arg(value_parser = machines())]
    pub machine: Vec<Model>,
    /// Run with these seeds instead of the scripts' own
    #[arg(long, value_name = "N", value_delimiter = ',')]
    pub seed: Vec<u64>,
    #[command(flatten)]
    pub hardware: Hardware,
    /// Rewrite each `expect screen` that differs
    #[arg(long)]
    pub update: bool,
    /// Print the tests' names and run nothing
    #[arg(long)]
    pub list: bool,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// Report the BASIC lines that never ran
    #[arg(long)]
    pub coverage: bool,
    /// Also write the coverage as LCOV
    #[arg(long, value_name = "FILE")]
    pub lcov: Option<PathBuf>,
    /// Fail if a listing's coverage is under this
    #[arg(long, value_name = "PERCENT", value_parser = percentage)]
    pub min_coverage: Option<f64>,
    /// How many tests run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<std::num::NonZeroUsize>,
}

#[derive(Args)]
pub struct Debug {
    /// A listing, a page that holds one, an image or a bundled game
    pub file: PathBuf,
    #[command(flatten)]
    pub building: Building,
    #[command(flatten)]
    pub hardware: Hardware,
    /// Start RND and the clock from this number
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Renumber {
    /// A listing, a text that holds one, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
    /// The first new number [default: 10, or that of the range's first line]
    #[arg(long, value_name = "N")]
    pub start: Option<u32>,
    /// The gap between new numbers
    #[arg(long, value_name = "N", default_value = "10")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub step: u32,
    /// Only these lines; either end may be left out
    #[arg(long, value_name = "FIRST-LAST", value_parser = line_range, allow_hyphen_values = true)]
    pub range: Option<RangeInclusive<u32>>,
    /// Write to this file, not to standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Rewrite the file itself
    #[arg(long, conflicts_with = "output")]
    pub in_place: bool,
}

#[derive(Args)]
pub struct Lsp {
    /// The machine; without it, each listing decides
    #[arg(long, short, value_name = "M", value_parser = machines(), ignore_case = true)]
    pub machine: Option<Model>,
    /// Some editors always give this
    #[arg(long, hide = true)]
    stdio: bool,
}

#[derive(Args)]
pub struct Assemble {
    /// The source
    pub file: PathBuf,
    /// A tape, if its extension is a tape's; otherwise the bare bytes
    #[arg(long, short, value_name = "OUT")]
    pub output: PathBuf,
    /// The machine; without it, the extension and the source's `cpu` decide
    #[arg(long, short, value_name = "M", value_parser = machines(), ignore_case = true)]
    pub machine: Option<Model>,
    /// Also write each label with its address
    #[arg(long, value_name = "FILE")]
    pub symbols: Option<PathBuf>,
}

#[derive(Args)]
pub struct Roms {
    pub folder: PathBuf,
    /// Use the folders and file names that MAME expects
    #[arg(long)]
    pub mame: bool,
    /// Also write each machine's symbol file
    #[arg(long)]
    pub symbols: bool,
}

impl Reading {
    pub fn options(&self) -> Options {
        let number = self.listing.as_ref().and_then(|text| text.parse().ok());
        Options {
            model: self.machine,
            listing: number,
            program_name: self.listing.clone().filter(|_| number.is_none()),
            escapes: self.escapes.unwrap_or_default(),
            ..Options::default()
        }
    }
}

impl Building {
    pub fn options(&self) -> Outcome<Options> {
        if let (Some(model), Some(ram)) = (self.reading.machine, self.ram) {
            model.check_ram(ram).map_err(Failure::Usage)?;
        }
        Ok(Options {
            from: self.dialect.from,
            no_port: self.no_port,
            ram: self.ram,
            ..self.reading.options()
        })
    }
}

impl Hardware {
    pub fn added_to(&self, files: &dyn Files, options: Options) -> Outcome<Options> {
        let read = |given: &String| {
            let is_socket = |name: &str| {
                Socket::all().any(|socket| socket.name == name)
                    || !std::path::Path::new(given).exists()
            };
            let (socket, file) = given
                .split_once('=')
                .filter(|(name, _)| is_socket(name))
                .unzip();
            let file = file.unwrap_or(given);
            Ok(OwnRom {
                socket: socket.map(String::from),
                file: file.into(),
                bytes: files.read(file.as_ref())?,
            })
        };
        let video = self
            .pal
            .then_some(Video::Pal)
            .or(self.ntsc.then_some(Video::Ntsc));
        Ok(Options {
            roms: self.rom.iter().map(read).collect::<Outcome<_>>()?,
            video,
            low_ram: self.low_ram,
            artefacts: self.artefacts,
            swaps_joysticks: self.left_joystick,
            slow_tape: self.slow_tape,
            ..options
        })
    }
}
