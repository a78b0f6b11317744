//! The runner's queues of keys and notices, for a runner that does each thing at once.

use typein_machines::Keys;
use typein_runner::{Error, Result, Session};

pub(crate) trait Queues {
    fn tap(&mut self, keys: Keys);
    fn editor(&self) -> Option<()>;
    fn finish(&mut self) -> Result<()>;
    fn cancel(&mut self) {}
    fn has_taps(&self) -> bool {
        false
    }
    fn is_typing_behind(&self) -> bool {
        false
    }
    fn is_busy(&self) -> bool {
        false
    }
    fn is_starting(&self) -> bool {
        false
    }
    fn runs_machine_code(&self) -> bool {
        false
    }
    fn take_failure(&mut self) -> Option<Error> {
        None
    }
    fn take_notices(&mut self) -> Vec<String> {
        Vec::new()
    }
}

impl Queues for Session {
    fn tap(&mut self, keys: Keys) {
        self.press(keys);
    }

    fn editor(&self) -> Option<()> {
        self.is_at_prompt().then_some(())
    }

    fn finish(&mut self) -> Result<()> {
        self.finish_loading()
    }
}
