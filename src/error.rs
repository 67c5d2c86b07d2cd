//! The one error type.

use std::fmt;

/// Why something was refused, and what would be accepted.
///
/// `Debug` prints the same words as `Display`, because `?` in a notebook cell prints `Debug`.
///
/// ```
/// let error = guesswork::mastermind::gen_vector(4, 6).unwrap_err();
/// assert!(error.to_string().contains("swap"));
/// assert_eq!(format!("{error:?}"), error.to_string());
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
}

/// A value, or the [`Error`] that says why there is none.
///
/// ```
/// fn count_codes(n: u32, d: u32) -> guesswork::Result<usize> {
///     Ok(guesswork::mastermind::gen_vector(n, d)?.len())
/// }
/// assert_eq!(count_codes(6, 4), Ok(360));
/// assert!(count_codes(0, 4).is_err());
/// ```
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// Returns early with an [`Error`] whose message is written as for `format!`.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error::new(format!($($message)*)).into())
    };
}
pub(crate) use refuse;
