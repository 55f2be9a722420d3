//! The reader of LCOV tracefiles, which must read back whatever it writes.

#![no_main]

use hfl_spectrum::lcov::{LineSpectrum, Trace};
use hfl_spectrum::{Formula, Outcome};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(trace) = text.parse::<Trace>() else { return };
    assert_eq!(trace.to_string().parse().as_ref(), Ok(&trace));
    let mut spectrum = LineSpectrum::default();
    spectrum.record(Outcome::Failed, &trace);
    assert!(spectrum.rank(Formula::Ochiai).iter().all(|line| line.score == 1.0));
});
