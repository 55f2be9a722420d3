//! Calls that are planted in a binding, to note the values that pass through it.

use hfl_syntax::ast::NodeId;
use hfl_types::visit::VisitMut;
use hfl_types::{Binding, Expr as Code, GlobalId, Literal, LocalId, Rhs, World, known};

/// The labels of what [`Probe::Clauses`] notes as a call begins, and as it gives its result.
pub const BEGINS: u32 = 0;
const RETURNS: u32 = 1;

pub enum Probe {
    /// Notes each call of the function that has this first clause, and each return.
    Clauses(NodeId),
    /// Notes each call of these names, which take so many arguments, under the name's position.
    /// The note is a list of the arguments and the result, none of them evaluated for it.
    Names(Vec<(NodeId, usize)>),
}

impl Probe {
    pub fn planted(&self, world: &World, mut binding: Binding) -> Option<Binding> {
        let observed = world.library_global("Hfl.Test.Probe", "observed")?;
        Planter { probe: self, observed, locals: &mut binding.locals }
            .visit_expr(&mut binding.body);
        Some(binding)
    }
}

struct Planter<'b> {
    probe: &'b Probe,
    observed: GlobalId,
    locals: &'b mut u32,
}

impl Planter<'_> {
    fn note(&self, label: u32, value: Code) -> Code {
        Code::call(self.observed, [Code::Lit(Literal::Integer(label.into())), value])
    }

    fn after_noting(&self, label: u32, values: Vec<Code>, rest: Code) -> Code {
        Code::call(known::SEQ, [self.note(label, Code::List(values)), rest])
    }

    fn watched(&mut self, function: Code, label: u32, arity: usize) -> Code {
        let locals: Vec<LocalId> = (*self.locals..).take(arity + 1).map(LocalId).collect();
        *self.locals += locals.len() as u32;
        let values: Vec<Code> = locals.iter().copied().map(Code::Local).collect();
        let call = function.apply(values[..arity].to_vec());
        let noted = self.after_noting(label, values, Code::Local(locals[arity]));
        let body = Code::Lam(vec![locals[arity]], noted.into()).apply(vec![call]);
        Code::Lam(locals[..arity].to_vec(), body.into())
    }
}

impl VisitMut for Planter<'_> {
    fn visit_expr(&mut self, code: &mut Code) {
        self.walk_expr(code);
        *code = match (self.probe, &*code) {
            (Probe::Clauses(first), Code::Match(inner))
                if let Some(Rhs::At(node, _)) = inner.clauses.first().map(|it| &it.rhs)
                    && node == first =>
            {
                let arguments = inner.scrutinees.clone();
                self.after_noting(BEGINS, arguments, self.note(RETURNS, std::mem::take(code)))
            }
            (Probe::Names(names), Code::At(node, _))
                if let Some(label) = names.iter().position(|it| it.0 == *node) =>
            {
                self.watched(std::mem::take(code), label as u32, names[label].1)
            }
            _ => return,
        };
    }
}
