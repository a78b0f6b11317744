//! Takes one program from an image that holds several, and says what is amiss with it.

use typein_basic::{Choice, Code, Diagnostic, Findings};
use typein_media::{self as media, Disk, File, Image, Need, split_name};

use super::catalogue;
use super::loaded::{Content, Loaded};
use crate::error::Result;
use crate::options::Options;
use crate::system::system;

/// More programs than this get no button each.
const MOST_OFFERED: usize = 40;

/// The index of the title that the user has asked for, by number or by name, if they have.
pub fn asked_among(
    titles: &[String],
    options: &Options,
) -> std::result::Result<Option<usize>, String> {
    if let Some(name) = &options.program_name {
        let is_whole = |title: &String| title.trim().eq_ignore_ascii_case(name);
        let is_stem = |title: &String| split_name(title).0.trim().eq_ignore_ascii_case(name);
        let found = titles.iter().position(is_whole);
        let found = found.or_else(|| titles.iter().position(is_stem));
        return found
            .map(Some)
            .ok_or(format!("there is no program \"{name}\""));
    }
    match options.listing {
        Some(number) if !(1..=titles.len()).contains(&number) => {
            Err(format!("there is no program {number}"))
        }
        number => Ok(number.map(|number| number - 1)),
    }
}

/// Tells the user which of several programs is taken.
pub fn note_choice(titles: &[String], taken: usize, findings: &mut Findings) {
    let choice = |(index, title): (usize, &String)| Choice::Listing {
        number: index + 1,
        file_line: 0,
        title: title.clone(),
    };
    let (count, title) = (titles.len(), &titles[taken]);
    if count > 1 {
        let is_offered = |(index, _): &(usize, _)| *index < MOST_OFFERED || index + 1 == count;
        let choices = titles.iter().enumerate().filter(is_offered).map(choice);
        findings.offer(
            format!("of {count} programs, \"{title}\" is taken"),
            choices,
        );
    }
}

fn basic_in(image: &Image) -> Option<File> {
    match image {
        Image::Tape(tape) => tape.contents().files.into_iter().find(File::is_basic),
        _ => None,
    }
}

fn need_in(image: &Image) -> Option<Need> {
    media::need_of(image.model(), &basic_in(image)?)
}

fn warn_of_damage(image: &Image, findings: &mut Findings) {
    let warning = |damage| Diagnostic::warning(Code::Damaged, damage);
    findings
        .diagnostics
        .extend(image.warnings().into_iter().map(warning));
}

impl Loaded {
    pub(super) fn picked(
        file: &str,
        image: Image,
        options: &Options,
        findings: &mut Findings,
    ) -> Result<Self> {
        warn_of_damage(&image, findings);
        let mut loaded = Self::new(file, image.model(), Content::Image(image));
        match &loaded.content {
            Content::Image(Image::Disk(disk)) => {
                loaded.pick_from(disk.clone(), options, findings)?
            }
            Content::Image(Image::Tape(_)) => loaded.wind_to_program(options)?,
            _ => {}
        }
        let files = loaded.files();
        if system(loaded.model).facts().lines_show_damage {
            files
                .first()
                .map(|file| loaded.program_in(file))
                .transpose()?;
        }
        let need = files
            .iter()
            .find_map(|file| media::need_of(loaded.model, file));
        let warning = need.map(|need| Diagnostic::warning(Code::OtherMachine, need.to_string()));
        findings
            .diagnostics
            .extend(warning.filter(|_| loaded.disk.is_none()));
        Ok(loaded)
    }

    /// What keeps a disk's program from running here. A tape's gets only a warning, as it may never
    /// come to that line.
    pub(crate) fn refusal(&self) -> Option<Need> {
        match &self.content {
            Content::Image(image) if self.disk.is_some() => need_in(image),
            _ => None,
        }
    }

    fn wind_to_program(&mut self, options: &Options) -> Result<()> {
        let Content::Image(Image::Tape(tape)) = &self.content else {
            return Ok(());
        };
        let mut files = self.files();
        self.catalogue = catalogue::of_tape(tape, &files);
        files.retain(File::is_basic);
        let titles = Vec::from_iter(files.iter().map(|file| file.name.clone()));
        if let Some(index) = asked_among(&titles, options).map_err(|cause| self.fault(cause))? {
            self.content = Content::Image(Image::Tape(tape.starting_with(&files[index])));
        }
        Ok(())
    }

    fn pick_from(&mut self, disk: Disk, options: &Options, findings: &mut Findings) -> Result<()> {
        let mut titles = Vec::new();
        let mut images = Vec::new();
        for file in &disk.files {
            let image = media::read_disk_file(disk.model, file);
            let sound = image.as_ref().and_then(|image| image.as_ref().ok());
            self.catalogue.push(catalogue::of_disk_file(file, sound));
            titles.extend(image.is_some().then(|| file.title()));
            images.extend(image);
        }
        let asked = asked_among(&titles, options).map_err(|cause| self.fault(cause))?;
        // BASIC that can run, then machine code, then BASIC that cannot.
        let rank = |index: &usize| match &images[*index] {
            Ok(image) if basic_in(image).is_none() => 1,
            Ok(image) if need_in(image).is_none() => 0,
            Ok(_) => 2,
            Err(_) => 3,
        };
        self.content = match asked.or_else(|| (0..images.len()).min_by_key(rank)) {
            Some(index) => {
                if asked.is_none() {
                    let passed = images[0].as_ref().ok().filter(|_| index > 0);
                    if let Some(need) = passed.and_then(need_in) {
                        findings.note(format!("\"{}\" cannot run: {need}", titles[0]));
                    }
                    note_choice(&titles, index, findings);
                }
                let in_file = |cause| self.fault(format!("\"{}\": {cause}", titles[index]));
                let image = images.swap_remove(index).map_err(in_file)?;
                warn_of_damage(&image, findings);
                Content::Image(image)
            }
            None => {
                findings.note("the disk holds no program");
                Content::Prompt
            }
        };
        self.disk = Some(disk);
        Ok(())
    }
}
