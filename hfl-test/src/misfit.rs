//! Tests that cannot be built with a student's code. They fail, and the others still run.

use hfl_load::{LoadError, Loader};
use hfl_syntax::ast::{Expr, ExprKind, Literal, NodeId, QualifiedName};
use hfl_syntax::{Class, Name, Span};
use hfl_types::{Checked, GlobalId, Goal, Use};

use crate::plan::Plan;

/// A name that a submission lacks, or has at another type than the tests need.
#[derive(Clone, Debug)]
pub struct Misfit {
    /// The name.
    pub name: Name,
    /// What the type checker said of the test.
    pub error: LoadError,
}

impl Misfit {
    /// Why a test that reaches it fails.
    pub fn reason(name: &str, class: Class) -> String {
        match class {
            Class::Scope => format!("`{name}` is missing"),
            _ => format!("`{name}` does not have the type that the tests need"),
        }
    }
}

/// The names that may be behind an error in a test: those inside it, and then the nearest.
pub fn nearest(uses: &[Use], error: Span) -> impl Iterator<Item = &Name> {
    let mut uses: Vec<&Use> = uses.iter().collect();
    uses.sort_by_key(|it| {
        let gap =
            it.span.start.saturating_sub(error.end).max(error.start.saturating_sub(it.span.end));
        (!error.contains(it.span), gap, it.span)
    });
    let mut seen = rustc_hash::FxHashSet::default();
    uses.into_iter().map(|it| &it.name.name).filter(move |name| seen.insert(*name))
}

/// The call of a function of `Hfl.Test.Expression`.
pub(crate) fn call(function: &str, arguments: Vec<Expr>, span: Span, next_id: &mut NodeId) -> Expr {
    let mut node = |kind| Expr { id: next_id.fresh(), span, kind };
    let qualifier = Some("Hfl.Test.Expression".into());
    let function = node(ExprKind::Var(QualifiedName { qualifier, name: function.into() }));
    node(ExprKind::App(Box::new(function), arguments))
}

impl Plan {
    /// Notes a misfit, and gives a test that fails for it.
    pub(crate) fn refuse(
        &mut self,
        loader: &mut Loader,
        scope: &Checked,
        misfit: Misfit,
    ) -> GlobalId {
        let reason = Misfit::reason(&misfit.name, misfit.error.class());
        let kind = ExprKind::Literal(Literal::String(reason.chars().map(u32::from).collect()));
        let test = call(
            "refused",
            vec![Expr { kind, ..Expr::default() }],
            Span::default(),
            &mut NodeId(1),
        );
        let test = loader.add_expression_in(scope, &misfit.error.file, test, &Goal::Value);
        self.misfits.push(misfit);
        test.expect("it needs nothing of the code")
    }
}
