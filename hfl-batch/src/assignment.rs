//! The file in which a teacher says what the tests are worth, and what is not allowed.

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;

use hfl_syntax::SourceFile;
use hfl_types::{GlobalId, Value, World};
use serde::de::{Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// How a task is marked. By default each test is worth a point, and everything is shown and allowed.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Assignment {
    /// What each test or group of tests is worth. A group's tests share its points equally.
    #[serde(deserialize_with = "in_order")]
    pub points: Vec<(String, f64)>,
    /// The tests and groups that students may not see.
    pub hidden: Vec<String>,
    /// The library functions and modules that may not be used.
    pub forbidden: Vec<String>,
    /// The messages with which the course's own stubs fail.
    pub stubs: Vec<String>,
    /// The file that it was read from.
    #[serde(skip)]
    pub path: Option<PathBuf>,
}

/// Why a file is no [`Assignment`].
#[derive(Clone, Debug, thiserror::Error)]
#[error("cannot understand {}: {cause}", path.display())]
#[non_exhaustive]
pub struct BadAssignment {
    /// The file.
    pub path: PathBuf,
    /// What is wrong, and where.
    pub cause: String,
}

impl Assignment {
    /// Reads YAML with the same four keys.
    pub fn parse(file: &SourceFile) -> Result<Self, BadAssignment> {
        let bad = |cause| BadAssignment { path: file.path().into(), cause };
        let assignment: Self =
            serde_saphyr::from_str(file.text()).map_err(|error| bad(error.to_string()))?;
        let world = hfl_library::world();
        match assignment.forbidden.iter().find(|it| named_by(world, it).is_empty()) {
            Some(unknown) => {
                Err(bad(format!("the libraries have no function or module `{unknown}` to forbid")))
            }
            None => Ok(Self { path: Some(file.path().into()), ..assignment }),
        }
    }
}

/// The library values that an entry of [`Assignment::forbidden`] stands for: those of one name, or
/// all that a module and those below it add to the Prelude.
pub(crate) fn named_by(world: &World, entry: &str) -> BTreeSet<GlobalId> {
    let name = entry.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(entry);
    let qualified =
        name.rsplit_once('.').and_then(|(module, name)| world.library_global(module, name));
    let mut found = BTreeSet::from_iter(qualified);
    for module in world.library_names().filter(|it| !it.starts_with("Hfl.")) {
        found.extend(world.library_global(module, name));
        let is_within =
            module.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        let exports =
            world.library_module(module).filter(|_| is_within).map(|id| &world.module(id).exports);
        for (name, value) in exports.iter().flat_map(|it| &it.values) {
            match *value {
                Value::Global(global) if world.library_global("Prelude", name) != Some(global) => {
                    _ = found.insert(global)
                }
                _ => {}
            }
        }
    }
    found
}

/// The order of the keys is that of the columns.
fn in_order<'de, D: Deserializer<'de>>(yaml: D) -> Result<Vec<(String, f64)>, D::Error> {
    struct Pairs;

    impl<'de> Visitor<'de> for Pairs {
        type Value = Vec<(String, f64)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("lines of the form `name: points`")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut pairs = Vec::new();
            while let Some((name, points)) = map.next_entry::<String, f64>()? {
                if !(0.0..f64::INFINITY).contains(&points) {
                    return Err(A::Error::custom(format!(
                        "`{name}` cannot be worth {points} points"
                    )));
                }
                pairs.push((name, points));
            }
            Ok(pairs)
        }
    }
    yaml.deserialize_map(Pairs)
}
