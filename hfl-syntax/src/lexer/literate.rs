//! Literate Haskell.

/// Blanks everything but Bird tracks' lines and `code` environments, byte for byte.
pub(crate) fn without_prose(text: &str) -> String {
    let mut code = String::with_capacity(text.len());
    let mut in_block = false;
    for line in text.split_inclusive('\n') {
        in_block &= !line.trim_start().starts_with("\\end{code}");
        if in_block {
            code.push_str(line);
        } else if let Some(after_track) = line.strip_prefix('>') {
            code.extend([" ", after_track]);
        } else {
            code.extend(line.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
            in_block = line.trim_start().starts_with("\\begin{code}");
        }
    }
    code
}
