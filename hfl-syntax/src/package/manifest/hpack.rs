//! Turns `package.yaml` into the entries of the `.cabal` file that hpack would write.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_saphyr::{DuplicateKeyPolicy, IncludeResolveError, InputSource, ResolvedInclude};

use super::Entry;
use crate::SourceFile;
use crate::tree::{parent, tidy};

/// How many files of defaults one package may read.
const MAX_DEFAULTS: usize = 100;

/// hpack lists a component's modules itself, and this field says so.
pub(super) const INFERS_MODULES: &str = "x-infers-modules";
/// Something that hpack does and hfl does not.
pub(super) const UNMODELLED: &str = "x-unmodelled";

/// The fields that differ from cabal's only by name, if at all.
const LISTS: [(&str, &str); 15] = [
    ("buildable", "buildable"),
    ("cpp-options", "cpp-options"),
    ("data-dir", "data-dir"),
    ("default", "default"),
    ("default-extensions", "default-extensions"),
    ("exposed-modules", "exposed-modules"),
    ("generated-exposed-modules", "exposed-modules"),
    ("ghc-options", "ghc-options"),
    ("include-dirs", "include-dirs"),
    ("language", "default-language"),
    ("manual", "manual"),
    ("other-modules", "other-modules"),
    ("reexported-modules", "reexported-modules"),
    ("signatures", "signatures"),
    ("source-dirs", "hs-source-dirs"),
];

#[derive(Deserialize)]
struct Top {
    /// As a number, 1.10 would lose its last digit.
    version: Option<String>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

pub(super) fn entries(source: &SourceFile) -> Result<Vec<Entry>, String> {
    let Top { version, rest } = yaml(source)?;
    let folder = parent(source.path());
    let mut reader = Reader { defaults_read: 0 };
    let layers = reader.with_defaults(Value::Object(rest), folder)?;
    let mut common = vec![Entry::field("default-language", "Haskell2010")];
    common.extend(layers.iter().flat_map(fields));
    let name = layers.iter().rev().find_map(|layer| layer["name"].as_str().map(String::from));
    let name = name.unwrap_or_else(|| folder_name(folder));

    let mut entries = common.clone();
    entries.extend([Entry::field("name", &name), Entry::section("common", "top", common)]);
    entries.extend(version.map(|version| Entry::field("version", version)));
    for (keyword, single, named) in [
        ("flag", "", "flags"),
        ("library", "library", "internal-libraries"),
        ("executable", "executable", "executables"),
        ("test-suite", "", "tests"),
        ("benchmark", "", "benchmarks"),
    ] {
        let single_name = if keyword == "library" { "" } else { &name };
        let single = layers.iter().filter_map(|layer| Some((single_name, layer.get(single)?)));
        let named = layers.iter().filter_map(|layer| layer[named].as_object()).flatten();
        let mut stanzas: Vec<(&str, Vec<Entry>)> = Vec::new();
        for (name, section) in single.chain(named.map(|(name, section)| (&name[..], section))) {
            // Defaults may begin a section that the package goes on with.
            if stanzas.iter().all(|(known, _)| *known != name) {
                stanzas.push((name, vec![Entry::field("import", "top")]));
            }
            let own = reader.with_defaults(section.clone(), folder)?;
            for (_, body) in stanzas.iter_mut().filter(|(known, _)| *known == name) {
                body.extend(own.iter().flat_map(fields));
                let lists = |key| own.iter().any(|layer| layer.get(key).is_some());
                let infers =
                    !lists("other-modules") || keyword == "library" && !lists("exposed-modules");
                body.push(Entry::field(INFERS_MODULES, infers.to_string()));
            }
        }
        entries.extend(stanzas.into_iter().map(|(name, body)| Entry::section(keyword, name, body)));
    }
    Ok(entries)
}

fn folder_name(folder: &Path) -> String {
    let folder = crate::tree::canonical(folder).unwrap_or_default();
    folder.file_name().unwrap_or_default().to_string_lossy().into()
}

struct Reader {
    defaults_read: usize,
}

impl Reader {
    /// The sections that a section takes its defaults from, and then itself.
    fn with_defaults(&mut self, section: Value, folder: &Path) -> Result<Vec<Value>, String> {
        let mut layers = Vec::new();
        for path in items(&section["defaults"]).iter().filter_map(|it| it["local"].as_str()) {
            self.defaults_read += 1;
            if self.defaults_read > MAX_DEFAULTS {
                return Err(format!("the defaults in {path} lead back to themselves"));
            }
            let file = read_yaml_file(&folder.join(path))?;
            layers.extend(self.with_defaults(yaml(&file)?, parent(file.path()))?);
        }
        layers.push(section);
        Ok(layers)
    }
}

/// The fields and conditionals of a section.
fn fields(section: &Value) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (key, name) in LISTS {
        // hpack copies options as they are, and so leaves cabal to split them.
        let written = |item| match key.ends_with("-options") {
            true => text(item),
            false => format!("\"{}\"", text(item)),
        };
        entries.extend(items(&section[key]).iter().map(|item| Entry::field(name, written(item))));
    }
    entries.extend(section["main"].as_str().into_iter().flat_map(main));
    entries.extend(dependencies(&section["dependencies"]));
    if section.get("verbatim").is_some() {
        entries.push(Entry::field(UNMODELLED, "hpack's `verbatim` field"));
    }
    if items(&section["defaults"]).iter().any(|it| it.get("local").is_none()) {
        entries.push(Entry::field(UNMODELLED, "hpack's defaults from GitHub"));
    }
    for conditional in items(&section["when"]) {
        let then = fields(conditional.get("then").unwrap_or(conditional));
        entries.push(Entry::section("if", &text(&conditional["condition"]), then));
        entries.push(Entry::section("else", "", fields(&conditional["else"])));
    }
    entries
}

/// A file, a module, or a function of a module.
fn main(main: &str) -> Vec<Entry> {
    let (module, last) = main.rsplit_once('.').unwrap_or((main, main));
    if main.contains('/') || ["hs", "lhs", "hsc", "c", "x", "y"].contains(&last) {
        return vec![Entry::field("main-is", main)];
    }
    let module = if last.starts_with(char::is_uppercase) { main } else { module };
    let file = module.replace('.', "/") + ".hs";
    vec![Entry::field("main-is", file), Entry::field("ghc-options", format!("-main-is {main}"))]
}

fn dependencies(listed: &Value) -> Vec<Entry> {
    let described = |name: &str, about: &Value| {
        let range = text(about.get("version").unwrap_or(about));
        let is_exact = range.starts_with(|c: char| c.is_ascii_digit());
        let depends = format!("{name} {}{range}", if is_exact { "==" } else { "" });
        let mixins = about.get("mixin").map(|_| Entry::field("mixins", name));
        [Entry::field("build-depends", depends)].into_iter().chain(mixins)
    };
    match listed {
        Value::Object(named) => named.iter().flat_map(|(name, it)| described(name, it)).collect(),
        _ => (items(listed).iter())
            .flat_map(|item| match item {
                Value::Object(_) => described(&text(&item["name"]), item),
                _ => described(&text(item), &Value::Null),
            })
            .collect(),
    }
}

/// Wherever a list may stand, so may one item.
pub(crate) fn items(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        _ => std::slice::from_ref(value),
    }
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        _ => String::new(),
    }
}

/// Reads YAML, with the files that it names after `!include`.
pub(crate) fn yaml<T: DeserializeOwned>(source: &SourceFile) -> Result<T, String> {
    let root = PathBuf::from(source.path());
    let options = serde_saphyr::options! {
        duplicate_keys: DuplicateKeyPolicy::LastWins,
        strict_booleans: true,
    };
    let options = options.with_include_resolver(move |request| {
        let includer = request.from_id.map_or(&*root, Path::new);
        let file = read_yaml_file(&parent(includer).join(request.spec))
            .map_err(IncludeResolveError::Message)?;
        let path = file.path().to_string_lossy();
        Ok(ResolvedInclude::new(path.clone(), path, InputSource::from_string(file.text().into())))
    });
    serde_saphyr::from_str_with_options(source.text(), options).map_err(|error| error.to_string())
}

/// An error may quote the file, so an untrusted package may not name just any.
fn read_yaml_file(path: &Path) -> Result<SourceFile, String> {
    if path.extension().is_none_or(|it| it != "yaml" && it != "yml") {
        return Err(format!("{} is not a .yaml file", path.display()));
    }
    SourceFile::read(tidy(path)).map_err(|error| error.to_string())
}
