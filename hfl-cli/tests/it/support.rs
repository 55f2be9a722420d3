//! Calling the binary in a folder of the test's own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }

    /// Everything that a user would see.
    pub fn transcript(&self) -> String {
        format!("{}{}[exit {}]", self.stdout, self.stderr, self.status)
    }
}

pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hfl"));
    command.current_dir(folder).args(arguments).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

/// Runs a line of words in `samples/`.
pub fn in_samples(line: &str) -> Output {
    Output::of(&mut command(&workspace().join("samples"), &Vec::from_iter(line.split(' '))))
}

pub fn sample(path: &str) -> String {
    fs::read_to_string(workspace().join("samples").join(path)).unwrap()
}

pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(path, text)| folder.write(path, text));
        folder
    }

    /// A copy of the sample package with an Hspec suite.
    pub fn brackets() -> Self {
        let [code, tests] = ["src/Brackets.hs", "test/Spec.hs"];
        Self::with(&[
            (code, &sample(&format!("brackets/{code}"))),
            (tests, &sample(&format!("brackets/{tests}"))),
        ])
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        command(self.0.path(), arguments)
    }

    /// Runs a line of words.
    pub fn hfl(&self, line: &str) -> Output {
        Output::of(&mut self.command(&Vec::from_iter(line.split(' '))))
    }
}

/// `name: outcome` for each test of a JSON report.
pub fn outcomes(report: &Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let tests = report["tests"].as_array().unwrap().iter();
    tests.map(|test| format!("{}: {}", text(&test["name"]), text(&test["outcome"]))).collect()
}

/// `file:line:column` of the first suspect of a JSON report.
pub fn first_suspect(report: &Value) -> String {
    let first = &report["suspects"][0];
    format!("{}:{}:{}", first["file"].as_str().unwrap_or_default(), first["line"], first["column"])
}
