//! Why an operation failed, in the terms of Haskell's `IOError`.

use std::borrow::Cow;
use std::io;

/// Numbered as the constructors of `IOErrorType` are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ErrorKind {
    AlreadyExists = 0,
    NoSuchThing = 1,
    ResourceBusy = 2,
    ResourceExhausted = 3,
    EndOfFile = 4,
    IllegalOperation = 5,
    PermissionDenied = 6,
    UnsatisfiedConstraints = 8,
    #[default]
    Other = 11,
    InvalidArgument = 12,
    InappropriateType = 13,
    ResourceVanished = 17,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HostError {
    pub kind: ErrorKind,
    pub description: Cow<'static, str>,
}

pub(crate) type HostResult<T> = Result<T, HostError>;

impl ErrorKind {
    pub fn because(self, description: &'static str) -> HostError {
        HostError { kind: self, description: description.into() }
    }
}

impl From<io::Error> for HostError {
    fn from(error: io::Error) -> HostError {
        use io::ErrorKind::*;
        let kind = match error.kind() {
            AlreadyExists => ErrorKind::AlreadyExists,
            NotFound => ErrorKind::NoSuchThing,
            ResourceBusy | ExecutableFileBusy => ErrorKind::ResourceBusy,
            StorageFull | QuotaExceeded | OutOfMemory => ErrorKind::ResourceExhausted,
            PermissionDenied | ReadOnlyFilesystem | FileTooLarge => ErrorKind::PermissionDenied,
            InvalidInput | InvalidFilename => ErrorKind::InvalidArgument,
            IsADirectory | NotADirectory => ErrorKind::InappropriateType,
            DirectoryNotEmpty => ErrorKind::UnsatisfiedConstraints,
            BrokenPipe => ErrorKind::ResourceVanished,
            _ => ErrorKind::Other,
        };
        let text = error.to_string();
        let description = text.split(" (os error").next().unwrap_or_default();
        HostError { kind, description: description.to_owned().into() }
    }
}
