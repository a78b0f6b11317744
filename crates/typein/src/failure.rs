//! Why a command has not succeeded.

use typein_runner::Error;

pub enum Failure {
    Input(Error),
    Usage(String),
    /// All has been said already.
    Reported,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Listing(_) => Self::Reported,
            other => Self::Input(other),
        }
    }
}

pub type Outcome<T = ()> = Result<T, Failure>;
