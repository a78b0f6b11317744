//! Types on a machine: keys at the pace that its ROM can follow, and whole lines with their keywords spelled out.

use typein_basic::{Dialect, Findings, Spelling, tokenize_command};
use typein_machines::Keys;
use typein_model::Model;
use typein_prepare::Request;

use crate::system::{MemoryAccess, spectrum, vic20, zx81};
use crate::{Error, Result, Session};

/// How long a ROM may take to accept a key.
const MOST_KEY_FRAMES: u32 = 250;

impl Session {
    /// The frames for which a typed chord must be down, and then up.
    pub fn key_frames(&self, keys: Keys) -> (u32, u32) {
        let [down, up, up_after_enter] = self.system().facts().key_frames;
        (
            down,
            if Some(keys) == self.layout().key("ENTER") {
                up_after_enter
            } else {
                up
            },
        )
    }

    pub fn press(&mut self, keys: Keys) {
        let (down, up) = self.key_frames(keys);
        self.tap(keys, down, up);
    }

    pub fn hold(&mut self, keys: Keys, frames: u32) {
        // The VIC-20 must see a scan with no key before it takes the same one again.
        self.tap(
            keys,
            frames,
            if self.model() == Model::Vic20 {
                self.key_frames(keys).1
            } else {
                0
            },
        );
    }

    fn tap(&mut self, keys: Keys, down: u32, up: u32) {
        let held = self.keys;
        self.set_keys(held | keys);
        self.run_frames(down);
        self.set_keys(held);
        self.run_frames(up);
    }

    pub fn chord(&self, names: &str) -> Result<Keys> {
        self.layout()
            .chord(names)
            .map_err(|name| Error::new(format!("the {} has no key called `{name}`", self.model())))
    }

    pub(crate) fn strokes(&self, text: &str) -> Result<Vec<Keys>> {
        let lacking = |c: char| Error::new(format!("the {} has no key for {c:?}", self.model()));
        let strokes = text
            .chars()
            .map(|c| self.layout().strokes(c).ok_or_else(|| lacking(c)));
        Ok(strokes.collect::<Result<Vec<_>>>()?.concat())
    }

    pub fn type_text(&mut self, text: &str) -> Result<()> {
        self.strokes(text)?
            .into_iter()
            .for_each(|keys| self.press(keys));
        Ok(())
    }

    /// Enters a command or a program line whose keywords are spelled out.
    pub fn enter(&mut self, line: &str) -> Result<()> {
        self.begin_line(line)?;
        let (down, up) = self.key_frames(self.enter_key());
        self.run_frames(down);
        self.set_keys(Keys::NONE);
        self.run_frames(up);
        Ok(())
    }

    fn enter_key(&self) -> Keys {
        self.layout().key("ENTER").unwrap_or_default()
    }

    /// Enters a line, and returns before the machine has acted on it. ENTER may be left down.
    pub(crate) fn begin_line(&mut self, line: &str) -> Result<()> {
        match self.model() {
            Model::Zx81 => self.fill_edit_line(&self.as_keyed(line)?),
            Model::Spectrum => {
                for code in self.as_keyed(line)?.into_iter().chain([b'\r']) {
                    self.run_until(MOST_KEY_FRAMES, |session| {
                        session.computer.peek(spectrum::FLAGS) & spectrum::NEW_KEY == 0
                    });
                    let flags = self.computer.peek(spectrum::FLAGS);
                    self.computer.poke(spectrum::LAST_K, code);
                    self.computer
                        .poke(spectrum::FLAGS, flags | spectrum::NEW_KEY);
                }
            }
            Model::Coco => {
                self.strokes(line)?
                    .into_iter()
                    .for_each(|keys| self.tap(keys, 2, 2));
                self.set_keys(self.enter_key());
            }
            Model::Vic20 => {
                // In a remark, every character is stored as its key's code.
                let codes = self.tokens(&format!("REM{line}"))?;
                for keys in [&codes[1..], b"\r"].concat().chunks(10) {
                    self.run_until(MOST_KEY_FRAMES, |session| {
                        session.computer.peek(vic20::KEYS_WAITING) == 0
                    });
                    self.computer.set_bytes(vic20::KEY_BUFFER, keys);
                    self.computer.poke(vic20::KEYS_WAITING, keys.len() as u8);
                }
            }
        }
        Ok(())
    }

    fn tokens(&self, text: &str) -> Result<Vec<u8>> {
        let mut report = Vec::new();
        let bytes = tokenize_command(text, Spelling::usual(self.model()), &mut report);
        report
            .iter()
            .find(|fault| fault.is_error())
            .map_or(Ok(bytes), |fault| Err(Error::new(fault.to_string())))
    }

    /// The codes that a Sinclair's keys would put into its edit line: tokens, but no hidden numbers yet.
    fn as_keyed(&self, line: &str) -> Result<Vec<u8>> {
        let (number, statement) = line.trim().split_at(
            line.trim()
                .find(|c: char| !c.is_ascii_digit())
                .unwrap_or(line.trim().len()),
        );
        let mut stored = [self.tokens(number)?, self.tokens(statement.trim_start())?]
            .concat()
            .into_iter();
        let marker = Dialect::of(self.model()).number_marker();
        let next = || {
            stored.next().and_then(|code| {
                if Some(code) == marker {
                    stored.nth(5)
                } else {
                    Some(code)
                }
            })
        };
        Ok(std::iter::from_fn(next).collect())
    }

    fn fill_edit_line(&mut self, codes: &[u8]) {
        const CURSOR: u8 = 0x7F;
        // Any key takes a report away and brings the cursor; this one does nothing else.
        if self.report().is_some() {
            self.run_frames(6);
            self.press(self.layout().chord("SHIFT+0").unwrap_or_default());
        }
        self.run_until(MOST_KEY_FRAMES, |session| {
            session.system().shows_cursor(session.machine())
        });
        let start = self.computer.word(zx81::E_LINE);
        self.computer
            .set_bytes(start, &[codes, &[CURSOR, zx81::NEWLINE]].concat());
        for pointer in [zx81::STKBOT, zx81::STKEND] {
            self.computer
                .set_word(pointer, start.wrapping_add(codes.len() as u16 + 2));
        }
        self.set_keys(self.enter_key());
    }

    /// Whether BASIC waits for a command, rather than for a program's INPUT.
    pub fn is_at_prompt(&self) -> bool {
        let bottom = || {
            self.system()
                .row(self.machine(), self.system().facts().rows - 1)
        };
        let shows_k_cursor =
            || self.system().shows_cursor(self.machine()) && bottom()[0].character == 'K';
        match self.model() {
            _ if self.report().is_some() => true,
            Model::Zx81 => shows_k_cursor(),
            Model::Spectrum => shows_k_cursor() || self.program().lines.is_empty(),
            Model::Coco | Model::Vic20 => {
                self.system().shows_cursor(self.machine()) && self.current_line() >= 0xFF00
            }
        }
    }

    /// Pastes text. At the prompt, a listing joins the program in memory, and any other line is entered as a
    /// command. While a program runs, the text is typed.
    pub fn paste(&mut self, text: &str, findings: &mut Findings) -> Result<()> {
        const MOST_TYPED: usize = 2000;
        let is_numbered = |line: &str| line.trim_start().starts_with(|c: char| c.is_ascii_digit());
        if self.is_at_prompt() && text.lines().any(is_numbered) {
            let request = Request {
                name: "the pasted text".into(),
                model: Some(self.model()),
                ..Request::default()
            };
            let pasted = typein_prepare::prepare(text.as_bytes(), &request, findings)
                .ok_or(Error::Listing(request.name))?
                .program;
            let mut program = self.program();
            program
                .lines
                .retain(|line| pasted.line(line.number).is_none());
            program.lines.extend(pasted.lines);
            program.lines.sort_by_key(|line| line.number);
            self.replace_program(&program)?;
            self.run_until(MOST_KEY_FRAMES, |session| session.is_at_prompt());
            return self.enter("LIST");
        }
        if text.len() > MOST_TYPED {
            return Err(Error::new(
                "the text is too long to type; to paste a listing, stop the program first",
            ));
        }
        for line in text.replace("\r\n", "\n").split_inclusive('\n') {
            match line.trim() {
                command if self.is_at_prompt() && !command.is_empty() => self.enter(command)?,
                _ => self.type_text(line)?,
            }
        }
        Ok(())
    }
}
