//! How a file is to be opened, in the words of the command's flags.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use typein_basic::Escapes;
use typein_model::{Model, Video};
use typein_runner::{Options, printable};

#[derive(Clone, Default, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Request {
    pub machine: Option<String>,
    pub from: Option<String>,
    pub ram: Option<String>,
    pub video: Option<String>,
    pub escapes: Option<String>,
    pub listing: Option<usize>,
    pub no_port: bool,
}

#[derive(Serialize, Tsify)]
pub struct Choice {
    label: String,
    /// With which the file is to be opened again.
    request: Request,
}

fn parsed<T>(name: &str, given: Option<&str>) -> Result<Option<T>, String>
where
    T: std::str::FromStr<Err = String>,
{
    let parse = |text: &str| {
        text.parse()
            .map_err(|cause| format!("{name}=\"{text}\": {cause}"))
    };
    given.map(parse).transpose()
}

impl Request {
    pub fn options(&self) -> Result<Options, String> {
        let video = match self.video.as_deref() {
            None => None,
            Some("pal") => Some(Video::Pal),
            Some("ntsc") => Some(Video::Ntsc),
            Some(other) => return Err(format!("video=\"{other}\": it is pal or ntsc")),
        };
        Ok(Options {
            model: parsed("machine", self.machine.as_deref())?,
            from: parsed("from", self.from.as_deref())?,
            ram: parsed("ram", self.ram.as_deref())?,
            video,
            escapes: parsed("escapes", self.escapes.as_deref())?.unwrap_or_default(),
            listing: self.listing,
            no_port: self.no_port,
            ..Options::default()
        })
    }

    /// The request that each choice would make of this one.
    pub fn offer(&self, choices: &[typein_basic::Choice]) -> Vec<Choice> {
        let offered = |choice: &typein_basic::Choice| {
            let options = self.options().ok()?.with(choice);
            let escapes = Some(options.escapes).filter(|own| *own != Escapes::Usual);
            Some(Choice {
                label: printable(&choice.label()),
                request: Self {
                    machine: options.model.map(|model| model.name().into()),
                    from: options.from.map(|from| from.name().into()),
                    escapes: escapes.map(|escapes| escapes.name().into()),
                    listing: options.listing,
                    no_port: options.no_port,
                    ..self.clone()
                },
            })
        };
        choices.iter().filter_map(offered).collect()
    }
}

/// A [`Model`] as TypeScript names it.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum MachineName {
    Zx81,
    Spectrum,
    Coco,
    Vic20,
}

impl From<Model> for MachineName {
    fn from(model: Model) -> Self {
        [Self::Zx81, Self::Spectrum, Self::Coco, Self::Vic20][model as usize]
    }
}

impl From<MachineName> for Model {
    fn from(name: MachineName) -> Self {
        Self::ALL[name as usize]
    }
}
