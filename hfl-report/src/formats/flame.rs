//! A profile as a web page: a flame graph and tables.

use std::io::{self, Write};

use askama::Template;
use hfl_locate::{Cost, Flame, Profile, Site};

use super::html::prose;

/// Narrower bars, in percent of the whole, are left out.
const NARROWEST: f64 = 0.2;
const MOST_ROWS: usize = 50;
/// A heap smaller than this is not worth a remark.
const NOTABLE: u64 = 8 << 20;

#[derive(Template)]
#[template(path = "profile.html")]
struct Page<'a> {
    message: &'a str,
    conclusions: Vec<(String, &'a Site)>,
    graphs: Vec<(&'static str, Vec<Bar>)>,
    tables: [(&'static str, &'a [Site]); 2],
    total: Cost,
}

/// A function in a flame graph. Its left edge and its width are in percent.
struct Bar {
    name: String,
    title: String,
    row: usize,
    left: f64,
    width: f64,
}

type Measure = fn(Cost) -> u64;

pub(crate) fn write(profile: &Profile, message: &str, out: &mut dyn Write) -> io::Result<()> {
    let measures: [(_, Measure); 3] = [
        ("Steps", |it| it.steps),
        ("Allocated", |it| it.allocated),
        ("Retained", |it| it.retained),
    ];
    let graph = |(title, measure): (_, Measure)| {
        let mut bars = Vec::new();
        lay_out(&profile.flame, measure, measure(profile.flame.cost), (0, 0.0), &mut bars);
        (!bars.is_empty()).then_some((title, bars))
    };
    Page {
        message,
        conclusions: conclusions(profile).collect(),
        graphs: measures.into_iter().filter_map(graph).collect(),
        tables: [("Functions", &profile.functions), ("Lines", &profile.lines)],
        total: profile.flame.cost,
    }
    .write_into(out)
}

fn lay_out(
    flame: &Flame,
    measure: Measure,
    whole: u64,
    (row, mut left): (usize, f64),
    bars: &mut Vec<Bar>,
) {
    let width = share(measure(flame.cost), whole);
    if width < NARROWEST {
        return;
    }
    let (name, place) = flame
        .function
        .as_ref()
        .map_or(("all", String::new()), |(name, place)| (name, format!(", {place}")));
    bars.push(Bar {
        name: name.to_owned(),
        title: format!("{name}: {width:.1}%{place}"),
        row,
        left,
        width,
    });
    for inner in &flame.inner {
        lay_out(inner, measure, whole, (row + 1, left), bars);
        left += share(measure(inner.cost), whole);
    }
}

/// What filled the heap or the stack, if anything did, each with its expression.
pub(crate) fn conclusions(profile: &Profile) -> impl Iterator<Item = (String, &Site)> {
    let hoarder = profile.hoarder.iter().filter(|it| it.cost.retained >= NOTABLE).map(|site| {
        let Site { place, function, cost, .. } = site;
        let kind =
            if 2 * cost.retained_thunks > cost.retained { "unevaluated thunks" } else { "data" };
        let size = bytes(cost.retained);
        (format!("The heap held {size} of {kind}, built in `{function}` at {place}."), site)
    });
    let overflow = profile.overflow.iter().map(|site| {
        (
            format!(
                "The stack was full of calls waiting in `{}` at {}.",
                site.function, site.place
            ),
            site,
        )
    });
    overflow.chain(hoarder)
}

/// In percent.
pub(crate) fn share(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

pub(crate) fn bytes(count: u64) -> String {
    match count as f64 {
        large @ 1e9.. => format!("{:.1} GB", large / 1e9),
        medium @ 1e6.. => format!("{:.1} MB", medium / 1e6),
        small @ 1e3.. => format!("{:.1} kB", small / 1e3),
        _ => format!("{count} B"),
    }
}
