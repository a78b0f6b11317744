//! Somebody at a keyboard, and the clock on their wall.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use typein_basic::Findings;
use typein_model::Model;
use typein_player::{Finger, HostKey, Named, Player};
use typein_runner::script::{Rules, Script, ScriptRun};
use typein_runner::{Files, Loaded, Options, Session};

const TICK: Duration = Duration::from_millis(10);

pub struct Person(pub Player);

pub fn options(model: Model) -> Options {
    Options {
        model: Some(model),
        seed: Some(1),
        ..Options::default()
    }
}

pub fn key(character: char) -> HostKey {
    HostKey {
        finger: Finger(character.into()),
        typed: Some(character).filter(|own| *own != '\n'),
        bare: Some(character).filter(|own| *own != '\n'),
        named: (character == '\n').then_some(Named::Enter),
        ..HostKey::default()
    }
}

impl Person {
    pub fn with(loaded: Loaded, options: Options) -> Self {
        let mut player = Player::start(loaded, options).unwrap();
        player.session_mut().finish().unwrap();
        Self(player)
    }

    pub fn at_prompt(model: Model) -> Self {
        let mut person = Self::with(Loaded::prompt(model), options(model));
        person.wait(200);
        person
    }

    pub fn running(model: Model, listing: &str) -> Self {
        let opened = typein_player::open("a.bas", listing.as_bytes(), &options(model)).unwrap();
        Self::with(opened.loaded, opened.options)
    }

    /// Gives the sound, at 10,000 samples a second.
    pub fn wait(&mut self, milliseconds: u32) -> Vec<f32> {
        let tick = |_| {
            let mut frames = 0..20;
            self.0
                .advance(TICK, 10_000.0, &mut || frames.next().is_some())
        };
        (0..milliseconds / 10).flat_map(tick).collect()
    }

    pub fn press_for(&mut self, character: char, milliseconds: u32) {
        let key = key(character);
        self.0.key_down(&key);
        self.wait(milliseconds);
        self.0.release(key.finger);
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|own| self.press_for(own, 10));
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        self.0.paste(text).unwrap();
        self.settle();
    }

    /// Waits until all that was typed has gone in.
    pub fn settle(&mut self) {
        while self.0.session().is_busy() {
            self.wait(100);
        }
        self.wait(1500);
    }

    pub fn screen(&self) -> String {
        self.0.session().screen().to_string()
    }

    #[track_caller]
    pub fn sees(&self, text: &str) {
        let screen = self.screen();
        assert!(
            screen.contains(text),
            "{}: no {text} in\n{screen}",
            self.0.model()
        );
    }

    /// The program, whatever its spaces.
    #[track_caller]
    pub fn has_program(&self, listing: &str) {
        let bare = |text: &str| text.replace(' ', "");
        assert_eq!(
            bare(&self.0.program_text()),
            bare(listing),
            "{}",
            self.0.model()
        );
    }

    pub fn number(&self, name: &str) -> f64 {
        let value = self.0.session().variable(name).unwrap();
        value.to_string().trim().parse().unwrap()
    }
}

/// Every file is this script.
struct OneScript(String);

impl Files for OneScript {
    fn open(&self, _: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        Ok((Box::new(self.0.as_bytes()), 0))
    }

    fn names_in(&self, _: &Path) -> Vec<String> {
        Vec::new()
    }

    fn write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// Plays a script that holds its own listing.
pub fn replay(text: &str) -> Session {
    let files: Arc<dyn Files> = Arc::new(OneScript(text.into()));
    let script = Script::open(&*files, Path::new("a.test")).unwrap();
    let test = &script.tests[0];
    let options = test.settings.under(&Options::default());
    let loaded = test
        .settings
        .load(&files, &script.path, &options, &mut Findings::default());
    let loaded = loaded.unwrap().unwrap();
    let mut session = Session::started(&loaded, &options).unwrap();
    if let Err(failure) = ScriptRun::new(&mut session, &files, Rules::default()).play(test) {
        panic!(
            "line {}: {}\n{}\n{text}",
            failure.line, failure.message, failure.screen
        );
    }
    session
}
