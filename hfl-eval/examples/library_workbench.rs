//! Runs a program against library sources, so that work on them needs no rebuild.
//!
//! `library_workbench hfl-library/haskell Main.hs [ARGUMENT…]` runs `main`.
//! `library_workbench hfl-library/haskell Main.hs --listing NAME` prints the bytecode of the globals so named.

use std::error::Error;
use std::process::ExitCode;
use std::sync::Arc;

use hfl_compile::{Code, Library, Mode};
use hfl_eval::{Budget, Host, Machine, View};
use hfl_syntax::{Diagnostic, Extensions, SourceFile, parse_module};
use hfl_types::{GlobalId, Options, Value};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, file, rest @ ..] = &arguments[..] else {
        return Err("usage: library_workbench FOLDER FILE [--listing NAME | ARGUMENT…]".into());
    };
    let library = Library::from_folder(folder.as_ref())?;

    let source = SourceFile::read(file)?;
    let report = |errors: Vec<Diagnostic>| {
        errors.iter().for_each(|error| eprint!("{}", error.render(&source, false)));
        "the program is not valid"
    };
    let mut parsed = parse_module(&source, Extensions::default());
    if !parsed.diagnostics.is_empty() {
        return Err(report(parsed.diagnostics).into());
    }
    let mut world = library.world().clone();
    let options = Options { internal: true, ..Options::default() };
    let checked = world.check_module(&source, &mut parsed.module, options).map_err(report)?;
    let main = world.module(checked.module).exports.values.get("main").copied();
    let code = Arc::new(Code::new(&library, world, checked.bindings, |_| Mode::COUNTED));

    if let [flag, name] = rest
        && flag == "--listing"
    {
        let globals = (0..code.world().global_count() as u32).map(GlobalId);
        for global in globals.filter(|&global| code.world().global(global).name == name) {
            println!("{}", code.unit(&global.into())?.listing(code.world()));
        }
        return Ok(ExitCode::SUCCESS);
    }

    let runner = library.world().library_global("Hfl.Base.Main", "runMain");
    let (Some(runner), Some(Value::Global(main))) = (runner, main) else {
        return Err("there is no main".into());
    };
    let mut machine = Machine::new(code, Host::system(file, rest.to_vec()));
    machine.set_budget(Budget::UNLIMITED);
    let outcome = machine.perform_main(runner, main).and_then(|status| machine.view(status));
    machine.host().flush();
    match outcome {
        Ok(View::Integer(status)) => Ok(u8::try_from(status).unwrap_or(u8::MAX).into()),
        Err(hfl_eval::Stop::Exception(exception)) => Err(machine.describe(exception)?.into()),
        other => Err(format!("{other:?}").into()),
    }
}
