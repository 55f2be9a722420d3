//! The virtual machine, and the cost of one experiment on a program.

use criterion::{BenchmarkId, Criterion};
use hfl_compile::Mode;
use hfl_eval::{Action, Budget, Host, Machine};
use hfl_load::Program;
use hfl_syntax::ast::{DeclKind, Expr, ExprKind, Literal};
use hfl_syntax::visit::VisitMut;
use hfl_syntax::{Package, SourceFile};

use crate::module_of;

const PROGRAMS: [(&str, &str); 5] = [
    ("nothing", "main = return ()"),
    (
        "calls",
        "fib :: Int -> Int\nfib n = if n < 2 then n else fib (n - 1) + fib (n - 2)\nmain = print (fib 25)",
    ),
    (
        "lists",
        "main = print (length [() | a <- [1 .. 60], b <- [a .. 60], c <- [b .. 60], a * a + b * b == c * c])",
    ),
    ("deep stack", "main = print (foldr (+) 0 [1 .. 200000])"),
    (
        "map",
        "import Data.Map\nmain = print (size (fromListWith (+) [(n * n `mod` 9973, n) | n <- [1 .. 20000]]))",
    ),
];

/// From a new machine to the end of `main`, with coverage counted.
pub fn running(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("run");
    for (name, text) in PROGRAMS {
        let package = Package::from_sources([SourceFile::new("Main.hs", text)]);
        let action = Action::main(&package, true).unwrap();
        group.bench_function(name, |bencher| {
            bencher.iter(|| action.run(Host::default(), Budget::default()).status.unwrap());
        });
    }
}

/// Edits one expression, rechecks and recompiles its function, calls it, and rewinds.
pub fn replacing(criterion: &mut Criterion) {
    struct NextLiteral;
    impl VisitMut for NextLiteral {
        fn visit_expr(&mut self, expr: &mut Expr) {
            match &mut expr.kind {
                ExprKind::Literal(Literal::Integer(n)) if *n == 3.into() => *n += 1,
                _ => self.walk_expr(expr),
            }
        }
    }

    let mut group = criterion.benchmark_group("replace");
    for lines in [100, 10_000] {
        let program = Program::load(&Package::from_sources([module_of(lines)])).unwrap();
        let module = &program.modules()[0];
        let mut declarations = module.syntax.decls.iter();
        let original = declarations
            .find(|decl| matches!(&decl.kind, DeclKind::Function(f) if f.name.name == "score0"))
            .unwrap();
        let mut machine = Machine::sandboxed(&program);
        let start = machine.checkpoint();
        group.bench_function(BenchmarkId::from_parameter(lines), |bencher| {
            bencher.iter(|| {
                let mut edited = original.clone();
                NextLiteral.visit_decl(&mut edited);
                let binding =
                    program.world().recheck(&module.checked, &module.source, &edited).unwrap();
                machine.replace(&binding, Mode::PLAIN);
                let (function, zero) = (machine.global(binding.global), machine.integer(0));
                let argument = machine.list(&[zero]);
                let call = machine.apply(function, &[argument]);
                machine.force(call).unwrap();
                machine.rewind(start);
            });
        });
    }
}
