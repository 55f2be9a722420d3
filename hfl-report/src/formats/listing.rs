//! Source files cut into pieces for the web page, each piece with its innermost expression.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use hfl_locate::Place;
use hfl_spectrum::Ranked;
use hfl_syntax::{SourceFile, Span};

use crate::text::visible;
use crate::{Finding, Findings};

/// The number of shades, the palest of which is 1.
const SHADES: f64 = 4.0;

/// A suspect in the page's list.
pub(super) struct Listed<'a> {
    pub suspect: &'a Ranked<&'a Finding<'a>>,
    /// What stands beside it there and in the margin.
    pub label: String,
    pub position: usize,
    /// Whether it is the best suspect of one of several faults.
    pub leads_fault: bool,
}

/// Whether a score is more than 0.00.
pub(super) fn is_worth_showing(score: f64) -> bool {
    score >= 0.005
}

pub(super) struct Listing {
    pub path: String,
    /// Whether one of the listed suspects is here.
    pub has_suspect: bool,
    pub lines: Vec<Line>,
}

#[derive(Default)]
pub(super) struct Line {
    pub number: u32,
    /// The score of its best suspect.
    pub score: String,
    /// Its label and position among the listed suspects.
    pub listed: Option<(String, usize)>,
    pub pieces: Vec<Piece>,
}

pub(super) struct Piece {
    pub text: String,
    /// Its column in the spectrum.
    pub element: Option<usize>,
    /// 0 if it is no suspect.
    pub shade: u8,
    /// Whether it is part of a listed suspect.
    pub marked: bool,
}

#[derive(Clone, Copy, Default)]
struct Node {
    element: Option<usize>,
    shade: u8,
}

/// A file's expressions, each before those inside it.
type Nodes = BTreeMap<(u32, Reverse<u32>), Node>;

type Lines<'a> = [Ranked<&'a Finding<'a>>];

/// The files with expressions or suspects. The best suspect of each line has one shade throughout.
pub(super) fn listings(
    findings: &Findings<'_>,
    lines: &Lines<'_>,
    listed: &[Listed<'_>],
) -> Vec<Listing> {
    fn node<'a, 'b>(
        files: &'b mut BTreeMap<&'a Path, (&'a SourceFile, Nodes)>,
        place: &'a Place,
    ) -> &'b mut Node {
        let (_, nodes) = files.entry(place.path()).or_insert((&place.source, Nodes::new()));
        nodes.entry((place.span.start, Reverse(place.span.end))).or_default()
    }

    let mut files = BTreeMap::new();
    for (index, element) in findings.run.iter().flat_map(|run| &run.elements).enumerate() {
        node(&mut files, &element.place).element = Some(index);
    }
    let scores = || findings.suspects.iter().map(|suspect| suspect.score);
    let (high, low) = (scores().next().unwrap_or(0.0), scores().fold(0.0, f64::min));
    // Only the best score gets the darkest shade.
    let shade = |score: f64| {
        let share = if high > low { (score - low) / (high - low) } else { 1.0 };
        u8::from(is_worth_showing(score) || score == high)
            * (1 + (share * share * (SHADES - 1.0)) as u8)
    };
    for suspect in findings.suspects.iter().rev() {
        if let Some(place) = &suspect.item.place {
            node(&mut files, place).shade = shade(suspect.score);
        }
    }

    let listing = |(path, (source, nodes)): (&Path, (&SourceFile, Nodes))| {
        let mut rows: Vec<Line> =
            (1..=source.line_count()).map(|number| Line { number, ..Line::default() }).collect();
        let mut marks = vec![(Span::default(), 0); rows.len()];
        for line in lines {
            let Some(place) = line.item.place.as_ref().filter(|p| p.path() == path) else {
                continue;
            };
            let Some(row) = rows.get_mut(line.item.start.line as usize - 1) else { continue };
            if is_worth_showing(line.score) {
                row.score = format!("{:.2}", line.score);
            }
            let entry = listed.iter().find(|it| std::ptr::eq(it.suspect, line));
            row.listed = entry.map(|it| (it.label.clone(), it.position));
            // Each fault's own first suspect is as sure as the first fault's.
            let leads = entry.is_some_and(|it| it.leads_fault);
            marks[row.number as usize - 1] =
                (place.span, shade(if leads { high } else { line.score }));
        }
        let mut cutter = Cutter { nodes: nodes.into_iter().peekable(), open: Vec::new() };
        for (row, (span, shade)) in rows.iter_mut().zip(marks) {
            row.pieces = cutter.cut(source, source.line_span(row.number), span);
            for piece in row.pieces.iter_mut().filter(|piece| piece.marked) {
                (piece.shade, piece.marked) = (shade, row.listed.is_some());
            }
        }
        let has_suspect = rows.iter().any(|row| row.listed.is_some());
        Listing { path: path.display().to_string(), has_suspect, lines: rows }
    };
    let mut listings: Vec<Listing> = files.into_iter().map(listing).collect();
    let first_listed =
        |l: &Listing| l.lines.iter().filter_map(|row| Some(row.listed.as_ref()?.1)).min();
    listings.sort_by_cached_key(|listing| first_listed(listing).unwrap_or(usize::MAX));
    listings
}

/// Walks a file's lines in order, keeping the expressions that are open.
struct Cutter {
    nodes: std::iter::Peekable<<Nodes as IntoIterator>::IntoIter>,
    /// The innermost is last.
    open: Vec<(Span, Node)>,
}

impl Cutter {
    fn cut(&mut self, source: &SourceFile, line: Span, mark: Span) -> Vec<Piece> {
        let piece = |span: Span, node: Node| Piece {
            text: source.slice(span).chars().map(visible).collect(),
            element: node.element,
            shade: node.shade,
            marked: mark.contains(span) && span.start < span.end,
        };
        let mut at = line.end - source.slice(line).trim_start().len() as u32;
        let mut pieces = vec![piece(Span { start: line.start, end: at }, Node::default())];
        while at < line.end {
            while let Some(((start, Reverse(end)), node)) =
                self.nodes.next_if(|((start, _), _)| *start <= at)
            {
                self.open.push((Span { start, end }, node));
            }
            while self.open.pop_if(|(span, _)| span.end <= at).is_some() {}
            let (span, node) = self.open.last().copied().unwrap_or((line, Node::default()));
            // On its later lines, an expression's own text is patterns, keywords and comments.
            let node = if span.start < line.start { Node::default() } else { node };
            let opens = self.nodes.peek().map_or(line.end, |((start, _), _)| *start);
            let end = line.end.min(span.end).min(opens);
            pieces.push(piece(Span { start: at, end }, node));
            at = end;
        }
        pieces
    }
}
