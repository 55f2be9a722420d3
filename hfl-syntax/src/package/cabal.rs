//! Reads `.cabal` files. Fields under an `if` are left out.

use cabalist_parser::Severity;
use cabalist_parser::ast::{CabalFile, ComponentFields, derive_ast};

use super::Role;
use super::manifest::{Component, Fields};
use crate::SourceFile;

pub(super) fn components(source: &SourceFile) -> Result<Vec<Component>, String> {
    let parsed = cabalist_parser::parse(source.text());
    if let Some(error) = parsed.diagnostics.iter().find(|it| it.severity == Severity::Error) {
        return Err(format!("line {}: {}", source.line_of(error.span.start as u32), error.message));
    }
    let file = derive_ast(&parsed.cst);
    let libraries =
        file.library.iter().chain(&file.named_libraries).map(|it| (Role::Code, &it.fields, None));
    let executables = file.executables.iter().map(|it| (Role::Code, &it.fields, it.main_is));
    let tests = file.test_suites.iter().map(|it| (Role::Test, &it.fields, it.main_is));
    let all = libraries.chain(executables).chain(tests);
    Ok(all
        .map(|(role, stanza, main)| {
            fields(&file, stanza, &mut Vec::new()).into_component(role, main)
        })
        .collect())
}

/// The fields of `stanza`, after those of the common stanzas that it imports, each taken once.
fn fields<'a>(
    file: &CabalFile<'a>,
    stanza: &ComponentFields<'a>,
    imported: &mut Vec<&'a str>,
) -> Fields {
    let mut all = Fields::default();
    let imports = words(&stanza.imports);
    for common in &file.common_stanzas {
        if imports.iter().any(|name| name == common.name) && !imported.contains(&common.name) {
            imported.push(common.name);
            all.extend(fields(file, &common.fields, imported));
        }
    }
    all.extend(Fields {
        folders: words(&stanza.hs_source_dirs),
        language: stanza.default_language.map(String::from),
        extensions: words(&stanza.default_extensions),
        options: words(&stanza.ghc_options),
    });
    all
}

/// Cabal's lists may be separated by commas, by spaces or by both; quotes keep a word whole.
fn words(entries: &[&str]) -> Vec<String> {
    let text = entries.join(" ");
    let pieces = text.split('"').zip([false, true].into_iter().cycle());
    pieces
        .flat_map(|(piece, quoted)| {
            piece.split(move |c: char| !quoted && (c == ',' || c.is_whitespace()))
        })
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}
