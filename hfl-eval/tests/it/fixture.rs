//! One module, compiled straight to a machine.

use std::sync::Arc;

use hfl_compile::{Code, Mode};
use hfl_eval::{Handle, Host, Machine, Stop};
use hfl_syntax::{Extensions, SourceFile, Span, parse_module};
use hfl_types::{Binding, Checked, GlobalId, Options, Value, World};

pub struct Fixture {
    source: SourceFile,
    spans: Vec<Span>,
    world: World,
    checked: Checked,
}

impl Fixture {
    pub fn new(text: &str) -> Fixture {
        let source = SourceFile::new("Fixture.hs", format!("module Fixture where\n{text}"));
        let fail = |errors: &[hfl_syntax::Diagnostic]| -> ! {
            panic!("{}", errors[0].render(&source, false))
        };
        let mut parsed = parse_module(&source, Extensions::default());
        if !parsed.diagnostics.is_empty() {
            fail(&parsed.diagnostics);
        }
        let mut world = hfl_library::world().clone();
        let checked = world.check_module(&source, &mut parsed.module, Options::default());
        let checked = checked.unwrap_or_else(|errors| fail(&errors));
        Fixture { spans: parsed.module.node_spans(), source, world, checked }
    }

    pub fn machine(&self, mode: Mode) -> Machine {
        let bindings = self.checked.bindings.clone();
        let code = Code::new(hfl_library::compiled(), self.world.clone(), bindings, |_| mode);
        Machine::new(Arc::new(code), Host::sandbox(None))
    }

    pub fn global(&self, name: &str) -> GlobalId {
        match self.world.module(self.checked.module).exports.values[name] {
            Value::Global(global) => global,
            Value::Con(_) => panic!("{name} is a constructor"),
        }
    }

    /// The code of one binding, to stand in for another.
    pub fn impostor(&self, code_of: &str, name: &str) -> Binding {
        let found =
            self.checked.bindings.iter().find(|binding| binding.global == self.global(code_of));
        let mut binding = found.unwrap().clone();
        binding.global = self.global(name);
        binding
    }

    pub fn value(&self, machine: &mut Machine, name: &str) -> Handle {
        machine.global(self.global(name))
    }

    /// A `String` of the module's, or what stopped it.
    pub fn text(&self, machine: &mut Machine, name: &str) -> String {
        let value = self.value(machine, name);
        outcome(machine, value)
    }

    pub fn source_of(&self, site: hfl_load::Site) -> &str {
        self.source.slice(self.spans[site.node.index()])
    }

    /// The source text of everything evaluated so far.
    pub fn covered(&self, machine: &Machine) -> Vec<&str> {
        machine.coverage().into_iter().map(|(site, _)| self.source_of(site)).collect()
    }
}

pub fn outcome(machine: &mut Machine, string: Handle) -> String {
    match machine.read_string(string) {
        Ok(text) => text,
        Err(Stop::Exception(exception)) => {
            format!("exception: {}", machine.describe(exception).unwrap())
        }
        Err(stop) => stop.to_string(),
    }
}
