//! Reading, writing and ranking LCOV.

use hfl_spectrum::lcov::{LineSpectrum, ParseError, Trace};
use hfl_spectrum::{Formula, Outcome};
use lcov::Record;

#[test]
fn an_independent_reader_takes_what_we_write() {
    let mut trace = Trace::default();
    trace.add("src/A.hs", [(3, 2), (1, 0), (3, 5)]);
    let text = trace.to_string();
    let records: Vec<Record> = text.lines().map(|line| line.parse().unwrap()).collect();
    let count = |line, count| Record::LineData { line, count, checksum: None };
    assert_eq!(
        records[1..],
        [
            Record::SourceFile { path: "src/A.hs".into() },
            count(1, 0),
            count(3, 7),
            Record::LinesFound { found: 2 },
            Record::LinesHit { hit: 1 },
            Record::EndOfRecord,
        ]
    );
    assert_eq!(text.parse(), Ok(trace));
}

#[test]
fn lines_of_several_files_are_ranked() {
    let failing = "TN:x\r\nSF:C:\\b.c\r\nFN:1,f\r\nDA:2,1,sum\r\nBRDA:2,0,0,-\r\nend_of_record\r\n\
                   SF:a.c\nDA:7,1\nDA:8,0\nend_of_record\nSF:a.c\nDA:9,4\nend_of_record";
    let mut spectrum = LineSpectrum::default();
    spectrum.record(Outcome::Passed, &"SF:a.c\nDA:7,1\nDA:8,1\nend_of_record".parse().unwrap());
    spectrum.record(Outcome::Failed, &failing.parse().unwrap());
    let ranking = spectrum.rank(Formula::Barinel);
    let rows: Vec<_> = ranking.iter().map(|r| (&*r.item.file, r.item.number, r.score)).collect();
    assert_eq!(rows, [("C:\\b.c", 2, 1.0), ("a.c", 9, 1.0), ("a.c", 7, 0.5)]);
}

#[test]
fn damage_is_named() {
    let error = |text: &str| text.parse::<Trace>().unwrap_err();
    assert_eq!(error(""), ParseError::Empty);
    assert_eq!(error("<?xml version='1.0'?>"), ParseError::NotARecord(1));
    assert_eq!(error("DA:1,1"), ParseError::NoFile(1));
    assert_eq!(error("SF:a.c\nDA:1"), ParseError::BadCount(2));
    assert_eq!(error("SF:a.c\nDA:1,1"), ParseError::Unfinished("a.c".into()));
}
