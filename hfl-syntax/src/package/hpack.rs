//! Reads `package.yaml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Role;
use super::manifest::{Component, Fields};
use crate::SourceFile;

/// The top level, which holds the common fields, or one component.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Section {
    source_dirs: Option<Words>,
    language: Option<String>,
    default_extensions: Option<Words>,
    ghc_options: Option<Words>,
    main: Option<String>,
    library: Option<Box<Section>>,
    executable: Option<Box<Section>>,
    internal_libraries: Option<BTreeMap<String, Section>>,
    executables: Option<BTreeMap<String, Section>>,
    tests: Option<BTreeMap<String, Section>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a word or a list of words")]
enum Words {
    One(String),
    Many(Vec<String>),
}

impl Section {
    fn fields(&self) -> Fields {
        let list = |words: &Option<Words>| match words {
            None => Vec::new(),
            Some(Words::One(word)) => vec![word.clone()],
            Some(Words::Many(words)) => words.clone(),
        };
        Fields {
            folders: list(&self.source_dirs),
            language: self.language.clone(),
            extensions: list(&self.default_extensions),
            options: list(&self.ghc_options),
        }
    }
}

pub(super) fn components(source: &SourceFile) -> Result<Vec<Component>, String> {
    let top: Section = serde_saphyr::from_str(source.text()).map_err(|error| error.to_string())?;
    let single = [&top.library, &top.executable].into_iter().flatten().map(Box::as_ref);
    let named = [&top.internal_libraries, &top.executables].into_iter().flatten();
    let code = single.chain(named.flat_map(BTreeMap::values)).map(|it| (Role::Code, it));
    let tests = top.tests.iter().flat_map(BTreeMap::values).map(|it| (Role::Test, it));
    let component = |(role, section): (Role, &Section)| {
        let mut fields = top.fields();
        fields.extend(section.fields());
        fields.into_component(role, section.main.as_deref())
    };
    Ok(code.chain(tests).map(component).collect())
}
