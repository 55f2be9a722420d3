//! Parses the files named on the command line, and prints their errors and the parser's speed.

use std::time::{Duration, Instant};

use hfl_syntax::{Extensions, ReadError, SourceFile, parse_module};

fn main() -> Result<(), ReadError> {
    let (mut lines, mut elapsed) = (0, Duration::ZERO);
    for path in std::env::args_os().skip(1) {
        let source = SourceFile::read(path)?;
        let start = Instant::now();
        let parsed = parse_module(&source, Extensions::default());
        elapsed += start.elapsed();
        lines += source.line_count();
        for diagnostic in parsed.diagnostics {
            print!("{}", diagnostic.render(&source, false));
        }
    }
    println!("{lines} lines, {:.0} a second", f64::from(lines) / elapsed.as_secs_f64());
    Ok(())
}
