//! Which coverage criterion keeps the tests that matter? This reruns the experiment of Fischer and
//! Kuchen, "Data-flow testing of declarative programs" (ICFP 2008), on programs of our own.
//!
//! Each program gets one planted fault at a time. Tests are generated for the faulty program and
//! reduced under a criterion, all without sight of the correct program. The correct program then says which fail.
//!
//! The one argument is a folder of other programs. Beside each `Name.hs`, `Name.faults` has two lines
//! for each fault: `- ` and the text to replace, then `+ ` and what replaces it.

use std::error::Error;
use std::path::{Path, PathBuf};

use hfl_explore::{Bound, Criteria, Flows, Keep, Options, Package, SourceFile, explore};
use hfl_test::{Builtin, Engine, Selection};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const CRITERIA: [(&str, Criteria); 4] = [
    ("Expression", Criteria { expressions: true, flows: Flows { control: false, data: false } }),
    ("Control flow", Criteria { expressions: false, flows: Flows { control: true, data: false } }),
    ("Data flow", Criteria { expressions: false, flows: Flows { control: false, data: true } }),
    ("Both flows", Criteria { expressions: false, flows: Flows { control: true, data: true } }),
];

/// The program with each of its faults in turn.
fn plant(program: &SourceFile, faults: &Path) -> Result<Vec<SourceFile>> {
    let listing = SourceFile::read(faults)?;
    let lines: Vec<&str> = listing.text().lines().filter(|line| !line.trim().is_empty()).collect();
    let planted = lines.chunks(2).map(|fault| {
        let (right, wrong) = fault[0].strip_prefix("- ").zip(fault.get(1)?.strip_prefix("+ "))?;
        let text = program.text();
        text.contains(right).then(|| SourceFile::new("Faulty.hs", text.replacen(right, wrong, 1)))
    });
    let planted = planted.collect::<Option<Vec<_>>>().filter(|planted| !planted.is_empty());
    Ok(planted.ok_or(format!(
        "{} needs pairs of lines: `- ` and some of the program's text, then `+ ` and other text",
        faults.display()
    ))?)
}

/// The size of the reduced suite for a faulty program, and whether one of its tests fails.
fn reduce(correct: &SourceFile, faulty: &SourceFile, criteria: Criteria) -> Result<(usize, bool)> {
    let mut options = Options::default();
    options.bound = Bound::Steps(1_000_000);
    options.keep = Keep::Covering;
    options.criteria = criteria;
    let suite = explore(&Package::from_sources([faulty.clone()]), &options)?.suite;
    // Each test expects what the faulty program gave, so the correct one fails those that expose it.
    let tests = Selection::Equations(SourceFile::new("<generated>", suite.equations()));
    let run = Builtin::default().run(&Package::from_sources([correct.clone()]), &tests, false)?;
    let crashes = suite.examples.iter().any(|example| example.fails);
    Ok((suite.examples.len(), crashes || run.has_failures()))
}

fn main() -> Result<()> {
    let bundled = || Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/programs");
    let folder = std::env::args_os().nth(1).map_or_else(bundled, PathBuf::from);
    let mut listings: Vec<PathBuf> =
        folder.read_dir()?.flatten().map(|entry| entry.path()).collect();
    listings.retain(|path| path.extension().is_some_and(|extension| extension == "faults"));
    listings.sort();
    if listings.is_empty() {
        return Err(format!("{} has no .faults file", folder.display()).into());
    }

    println!(
        "Each cell has the mean size of the reduced suites, then ● for each fault that its suite exposes.\n"
    );
    println!(
        "| Program | {} |\n{}|",
        CRITERIA.map(|(name, _)| name).join(" | "),
        "| --- ".repeat(5)
    );
    for listing in &listings {
        let correct = SourceFile::read(listing.with_extension("hs"))?;
        let variants = plant(&correct, listing)?;
        print!("| {} |", listing.file_stem().unwrap_or_default().display());
        for (_, criteria) in CRITERIA {
            let (mut tests, mut marks) = (0, String::new());
            for faulty in &variants {
                let (size, exposes) = reduce(&correct, faulty, criteria)?;
                tests += size;
                marks.push(if exposes { '●' } else { '○' });
            }
            print!(" {:.1} {marks} |", tests as f64 / variants.len() as f64);
        }
        println!();
    }
    Ok(())
}
