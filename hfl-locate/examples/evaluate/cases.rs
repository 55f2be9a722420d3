//! Reading labelled faults.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use hfl_locate::{Options, Outcome, Package, Repair, SourceFile, Tests};
use serde::Deserialize;

/// A `faults.yaml`. Its paths are relative to its folder.
#[derive(Deserialize)]
struct Labels {
    file: PathBuf,
    tests: Option<PathBuf>,
    pass: Option<PathBuf>,
    fail: Option<PathBuf>,
    /// What one test may take, since a fault that loops uses it all under every method.
    steps: Option<u64>,
    faults: Vec<Fault>,
}

#[derive(Deserialize)]
struct Fault {
    kind: String,
    #[serde(default)]
    single_token: bool,
    lines: Vec<u32>,
    /// The text that is changed to make the fault, unless the file already has it.
    replace: Option<String>,
    #[serde(default)]
    with: String,
}

/// A package with one fault.
pub struct Case {
    pub name: String,
    /// The folder of folders that it is from.
    pub set: PathBuf,
    /// The name of its own folder, without any final number.
    pub task: String,
    pub single_token: bool,
    pub package: Package,
    pub options: Options,
    /// The number of lines in the faulty file.
    pub size: usize,
    original: SourceFile,
    lines: Vec<u32>,
}

impl Case {
    pub fn is_faulty(&self, file: &Path, line: u32) -> bool {
        self.original.path().ends_with(file) && self.lines.contains(&line)
    }

    /// Turns equations into a pass list and a fail list of their left sides.
    pub fn forget_expected_values(&mut self) -> Result<(), hfl_locate::Error> {
        if let Tests::Equations(_) = self.options.tests {
            let run = hfl_locate::test(&self.package, &self.options)?;
            let list = |outcome| {
                let sides = run
                    .with_outcome(outcome)
                    .map(|it| it.name.rsplit_once("==").map_or(&*it.name, |sides| sides.0));
                SourceFile::new("<list>", sides.collect::<Vec<_>>().join("\n"))
            };
            self.options.tests =
                Tests::Lists { pass: list(Outcome::Passed), fail: list(Outcome::Failed) };
        }
        Ok(())
    }

    /// Whether a repair gives the original text, spaces and round brackets aside.
    pub fn is_restored_by(&self, repair: &Repair) -> bool {
        let bare = |file: &SourceFile| {
            file.text().replace(|c: char| c.is_whitespace() || "()".contains(c), "")
        };
        matches!(&repair.files[..], [(_, repaired)] if bare(repaired) == bare(&self.original))
    }
}

/// The faults of every folder in `root` that has labels.
pub fn read(root: &Path) -> Result<Vec<Case>, Box<dyn Error>> {
    let mut folders = fs::read_dir(root)?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>, std::io::Error>>()?;
    folders.sort();
    let mut cases = Vec::new();
    for folder in folders.into_iter().filter(|folder| folder.join("faults.yaml").exists()) {
        let labels: Labels =
            serde_saphyr::from_str(&fs::read_to_string(folder.join("faults.yaml"))?)?;
        let read = |path: &Path| SourceFile::read(folder.join(path));
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let mut options = Options::default();
        options.tests = match (&labels.tests, &labels.pass, &labels.fail) {
            (Some(tests), ..) => Tests::read(folder.join(tests))?,
            (_, Some(pass), Some(fail)) => Tests::Lists { pass: read(pass)?, fail: read(fail)? },
            _ => Tests::Discover,
        };
        options.budget.steps = labels.steps.unwrap_or(options.budget.steps);
        let (package, original) = (Package::open(&[&folder])?, read(&labels.file)?);
        for Fault { kind, single_token, lines, replace, with } in labels.faults {
            let text = replace.map_or_else(
                || original.text().to_owned(),
                |old| original.text().replacen(&old, &with, 1),
            );
            let faulty = SourceFile::new(original.path(), text);
            cases.push(Case {
                name: format!("{}:{lines:?} {kind}", original.path().display()),
                set: root.to_owned(),
                task: name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-').to_owned(),
                single_token,
                package: package.with_source(&faulty),
                options: options.clone(),
                size: faulty.line_count() as usize,
                original: original.clone(),
                lines,
            });
        }
    }
    if cases.is_empty() { Err("no folder there has a faults.yaml".into()) } else { Ok(cases) }
}
