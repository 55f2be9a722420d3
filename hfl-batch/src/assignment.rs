//! The file in which a teacher says what the tests are worth, and what is not allowed.

use std::fmt;
use std::path::PathBuf;

use hfl_syntax::SourceFile;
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
        match assignment.forbidden.iter().find(|it| crate::fitting::named_by(world, it).is_empty())
        {
            Some(unknown) => {
                Err(bad(format!("the libraries have no function or module `{unknown}` to forbid")))
            }
            None => Ok(Self { path: Some(file.path().into()), ..assignment }),
        }
    }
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
