//! Literate Haskell.

use std::borrow::Cow;

use crate::SourceFile;

/// The text of `source` with any prose blanked, so that every offset stays the same.
pub(crate) fn code_of(source: &SourceFile) -> Cow<'_, str> {
    if !source.is_literate() {
        return source.text().into();
    }
    let mut code = String::with_capacity(source.text().len());
    let mut in_block = false;
    for line in source.text().split_inclusive('\n') {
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
    code.into()
}
