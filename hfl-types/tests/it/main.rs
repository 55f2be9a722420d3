//! The checker, as its users see it.

mod api;
mod fixtures;
mod limits;

use hfl_syntax::{Diagnostic, Extensions, SourceFile, ast, parse_module};
use hfl_types::{Checked, Options, World};

/// A module, checked against the bundled libraries.
struct Loaded {
    world: World,
    source: SourceFile,
    syntax: ast::Module,
    checked: Result<Checked, Vec<Diagnostic>>,
}

fn load_into(mut world: World, text: &str, options: Options) -> Loaded {
    let source = SourceFile::new("Test.hs", text);
    let mut parsed = parse_module(&source, Extensions::default());
    assert_eq!(parsed.diagnostics, [], "in\n{text}");
    let checked = world.check_module(&source, &mut parsed.module, options);
    Loaded { world, source, syntax: parsed.module, checked }
}

fn load(text: &str, options: Options) -> Loaded {
    load_into(hfl_library::world().clone(), text, options)
}

impl Loaded {
    fn codes(&self) -> Vec<&'static str> {
        self.checked.as_ref().err().into_iter().flatten().map(|error| error.code).collect()
    }

    fn passed(&self) -> &Checked {
        self.checked.as_ref().unwrap()
    }
}
