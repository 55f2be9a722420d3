//! Documents' addresses, and the paths that they stand for.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'.').remove(b'-').remove(b'_');

/// The path of a local file. Any other document gets a relative path, which is never read.
pub fn to_path(uri: &str) -> PathBuf {
    let Some(path) = uri.strip_prefix("file:///") else { return uri.into() };
    let root = if cfg!(windows) { "" } else { "/" };
    format!("{root}{}", percent_decode_str(path).decode_utf8_lossy()).into()
}

pub fn of(path: &Path) -> String {
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    format!("file:///{}", utf8_percent_encode(path.trim_start_matches('/'), ESCAPED))
}
