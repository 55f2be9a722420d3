//! Finding a property's preconditions, so that a search can tell "holds" from "does not apply".

use hfl_eval::{Budget, Machine, View};
use hfl_load::Program;
use hfl_types::{Binding, Expr, GlobalId, Rhs, Type, known};

use crate::narrow::TEST_BUDGET;

/// The property's code with `Hfl.Explore.implies` for the implications that give its result.
pub(crate) fn mark_premises(program: &Program, property: GlobalId) -> Option<Binding> {
    let mut binding = program.code().binding(property)?.clone();
    let implies = program.world().library_global("Hfl.Explore", "implies")?;
    let mut marker =
        Marker { program, machine: Machine::sandboxed(program), implies, found: false };
    marker.result(&mut binding.body);
    marker.found.then_some(binding)
}

struct Marker<'a> {
    program: &'a Program,
    machine: Machine,
    implies: GlobalId,
    found: bool,
}

fn bare(mut expr: &Expr) -> &Expr {
    while let Expr::At(_, inner) = expr {
        expr = inner;
    }
    expr
}

/// The global that an expression calls, and the arguments.
fn as_call(expr: &Expr) -> Option<(GlobalId, &[Expr])> {
    let Expr::App(function, arguments) = bare(expr) else { return None };
    let Expr::Global(global) = bare(function) else { return None };
    Some((*global, arguments))
}

impl Marker<'_> {
    fn result(&mut self, expr: &mut Expr) {
        if let Some((premise, mut claim)) = self.implication(expr) {
            self.result(&mut claim);
            *expr = Expr::call(self.implies, [premise, claim]);
            self.found = true;
            return;
        }
        hfl_syntax::with_stack(|| match expr {
            Expr::At(_, inner) | Expr::Lam(_, inner) | Expr::Let(_, inner) => self.result(inner),
            Expr::If(parts) => parts[1..].iter_mut().for_each(|branch| self.result(branch)),
            Expr::Match(matching) => {
                matching.clauses.iter_mut().for_each(|clause| self.side(&mut clause.rhs))
            }
            _ => {}
        })
    }

    fn side(&mut self, rhs: &mut Rhs) {
        match rhs {
            Rhs::Body(body) => self.result(body),
            Rhs::Let(_, rest) | Rhs::Guard(_, _, rest) | Rhs::At(_, rest) => self.side(rest),
            Rhs::First(alternatives) => {
                alternatives.iter_mut().for_each(|alternative| self.side(alternative))
            }
        }
    }

    /// The two sides of `not premise || claim`, or of any function that behaves like it.
    fn implication(&mut self, expr: &Expr) -> Option<(Expr, Expr)> {
        let (operator, [left, claim]) = as_call(expr)? else { return None };
        let prelude = |name| self.program.world().library_global("Prelude", name);
        let premise = match as_call(left) {
            Some((not, [premise]))
                if [Some(operator), Some(not)] == [prelude("||"), prelude("not")] =>
            {
                premise
            }
            _ => self.is_implication(operator).then_some(left)?,
        };
        Some((premise.clone(), claim.clone()))
    }

    fn is_implication(&mut self, operator: GlobalId) -> bool {
        let truth = || Type::constant(known::BOOL);
        let ty = Type::function(truth(), Type::function(truth(), truth()));
        let machine = &mut self.machine;
        let mut gives = |premise, claim: Option<_>, result| {
            machine.set_budget(Budget { steps: 1000, ..TEST_BUDGET });
            let premise = machine.construct(premise, &[]);
            // A false premise must spare the claim.
            let claim = match claim {
                Some(claim) => machine.construct(claim, &[]),
                None => machine.hole(0),
            };
            let function = machine.global(operator);
            let value = machine.apply(function, &[premise, claim]);
            matches!(machine.view(value), Ok(View::Con(con, _)) if con == result)
        };
        self.program.world().global(operator).scheme.ty == ty
            && gives(known::TRUE, Some(known::TRUE), known::TRUE)
            && gives(known::TRUE, Some(known::FALSE), known::FALSE)
            && gives(known::FALSE, None, known::TRUE)
    }
}
