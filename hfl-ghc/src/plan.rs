//! cabal's build plan, which says where each program has been put.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Plan {
    install_plan: Vec<Unit>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Unit {
    id: String,
    pkg_name: String,
    component_name: Option<String>,
    #[serde(flatten)]
    whole: Part,
    /// A package with a custom Setup is one unit, with its components inside.
    #[serde(default)]
    components: BTreeMap<String, Part>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Part {
    bin_file: Option<PathBuf>,
    /// The units of its `build-tool-depends`.
    #[serde(default)]
    exe_depends: Vec<String>,
}

impl Unit {
    fn parts(&self) -> impl Iterator<Item = (&String, &Part)> {
        self.components.iter().chain(self.component_name.as_ref().map(|name| (name, &self.whole)))
    }
}

impl Plan {
    pub fn read(build_folder: &Path) -> io::Result<Self> {
        Ok(serde_json::from_slice(&fs::read(build_folder.join("cache").join("plan.json"))?)?)
    }

    /// Each suite of a package, with the folders of the tools that it depends on.
    pub fn suites(&self, package: &str) -> impl Iterator<Item = (PathBuf, Vec<PathBuf>)> {
        let units = self.install_plan.iter().filter(move |unit| unit.pkg_name == package);
        let suites = units.flat_map(Unit::parts).filter(|(name, _)| name.starts_with("test:"));
        suites.filter_map(|(_, suite)| Some((suite.bin_file.clone()?, self.tools_of(suite))))
    }

    fn tools_of(&self, suite: &Part) -> Vec<PathBuf> {
        let units = self.install_plan.iter().filter(|unit| suite.exe_depends.contains(&unit.id));
        let parts = units.flat_map(Unit::parts);
        parts.filter_map(|(_, tool)| Some(tool.bin_file.as_ref()?.parent()?.into())).collect()
    }
}
