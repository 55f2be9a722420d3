//! Fixes, repairs and traces, as code actions.

use hfl_locate::{Place, SourceFile};
use serde_json::{Value, json};

use crate::marks::Fix;
use crate::protocol::{About, Range};
use crate::server::Server;

impl Server {
    pub fn actions(&self, about: &About) -> Value {
        let path = about.path();
        let is_here = |place: &Place| {
            place.source.path() == path
                && about.range.is_some_and(|range| range.shares_a_line_with(Range::of(place)))
        };
        let mut actions: Vec<Value> = Vec::new();
        for mark in self.marks().filter(|mark| is_here(&mark.place)) {
            for fix in
                mark.fixes.iter().filter(|fix| fix.files.iter().all(|it| self.is_current(&it.0)))
            {
                let edit = self.workspace_edit(fix);
                if actions.iter().all(|action| action["edit"] != edit) {
                    let diagnostics = [self.diagnostic(mark)];
                    actions.push(json!({"title": fix.title, "kind": "quickfix", "diagnostics": diagnostics, "edit": edit}));
                }
            }
        }
        // Not every editor has lenses.
        for (place, tests) in self.tests_in(&path).into_iter().filter(|(place, _)| is_here(place)) {
            let command = self.trace_command("Show the calls of this test".into(), &place, &tests);
            actions.push(json!({"title": command["title"], "command": command}));
        }
        actions.into()
    }

    fn workspace_edit(&self, fix: &Fix) -> Value {
        let files = fix.files.iter().map(|(old, new)| (old, json!([text_edit(old, new)])));
        if !self.editor.checks_versions {
            return json!({"changes": files.map(|(old, edits)| (self.uri(old), edits)).collect::<Value>()});
        }
        let changes = files.map(|(old, edits)| {
            let version = self.documents.get(old.path()).and_then(|document| document.version);
            json!({"textDocument": {"uri": self.uri(old), "version": version}, "edits": edits})
        });
        json!({"documentChanges": changes.collect::<Value>()})
    }
}

/// Replaces the lines from the first that differs to the last.
fn text_edit(old: &SourceFile, new: &SourceFile) -> Value {
    fn shared<'t>(pairs: impl Iterator<Item = (&'t str, &'t str)>) -> usize {
        pairs.take_while(|(old, new)| old == new).map(|(line, _)| line.len()).sum()
    }
    let start = shared(old.text().split_inclusive('\n').zip(new.text().split_inclusive('\n')));
    let [before, after] = [old, new].map(|file| &file.text()[start..]);
    let kept = shared(before.split_inclusive('\n').rev().zip(after.split_inclusive('\n').rev()));
    let replaced = Place::new(old, (start..old.text().len() - kept).into());
    json!({"range": Range::of(&replaced), "newText": after[..after.len() - kept]})
}
