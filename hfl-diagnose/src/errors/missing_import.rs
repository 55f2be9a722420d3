//! A library's names must be imported.

use hfl_syntax::Diagnostic;

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;
use crate::spelling::at;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "missing-import",
        title: "A library's names must be imported",
        text: "Only the Prelude is there from the start. A prefix such as `Map.` means nothing \
            until an import gives a module that name.",
        wrong: "
stock :: Int
stock = Map.size (Map.fromList [(1, 2)])
",
        right: "
import qualified Data.Map as Map

stock :: Int
stock = Map.size (Map.fromList [(1, 2)])
",
    },
    find,
};

/// Modules that are imported with a prefix, by the prefixes that are usual for them.
const QUALIFIED: &[(&str, &[&str])] = &[
    ("Data.Map", &["Map", "M"]),
    ("Data.Set", &["Set", "S"]),
    ("Data.Text", &["Text", "T"]),
    ("Data.List", &["List", "L"]),
    ("Data.Char", &["Char", "C"]),
    ("Data.IntMap", &["IntMap", "IM"]),
    ("Data.Sequence", &["Seq"]),
    ("Data.Vector", &["Vector", "V"]),
    ("Data.List.NonEmpty", &["NonEmpty", "NE"]),
];

/// Modules that are imported whole, beyond those that the checker suggests by itself.
const PLAIN: &[&str] = &[
    "Control.Monad.State",
    "Control.Monad.Reader",
    "Control.Monad.Writer",
    "Control.Monad.Except",
    "Control.Exception",
    "Control.Monad.ST",
    "Data.IORef",
    "Data.STRef",
    "Data.Array",
    "Data.Word",
    "Data.Int",
    "Data.Functor",
    "Data.Bifunctor",
    "Data.List.Split",
    "System.Environment",
    "System.Exit",
    "Debug.Trace",
    "Numeric",
    "Test.QuickCheck",
];

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let is_advised = |note: &String| {
        note.contains(" has it") || note.contains("Did you mean") || note.contains("constructor")
    };
    let error = Some(rejected.first())
        .filter(|it| it.code == "not-in-scope" && !it.notes.iter().any(is_advised))?;
    let name = rejected.text(error.span()).trim_matches(['`', '(', ')']);
    let imports: Vec<String> =
        match name.rsplit_once('.').filter(|it| it.0.starts_with(char::is_uppercase)) {
            Some((prefix, _)) => {
                let usual = QUALIFIED.iter().filter(|it| it.1.contains(&prefix));
                usual
                    .map(|it| format!("import qualified {} as {prefix}", it.0))
                    .chain([format!("import qualified {prefix}")])
                    .collect()
            }
            None if ["Map", "Set", "Text", "IntMap"].contains(&name) => {
                vec![format!("import Data.{name} ({name})")]
            }
            None => PLAIN.iter().map(|module| format!("import {module}")).collect(),
        };
    let top = rejected
        .syntax
        .imports
        .first()
        .map_or(rejected.syntax.decls.first()?.span, |it| it.span)
        .start;
    let import = imports
        .into_iter()
        .find(|import| rejected.is_mended_by([(at(top), format!("{import}\n"))]))?;
    let advice = rejected.advice(
        &KIND,
        error.span(),
        format!("`{name}` is not in scope, since its module is not imported"),
    );
    Some(advice.note(format!("Add `{import}` at the top.")))
}
