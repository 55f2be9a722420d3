//! `let` and `where`.

use hfl_syntax::Extension;
use hfl_syntax::ast::{self, DeclKind, PatternKind};

use super::Checker;
use super::bindings::{Binder, Code, Definition, PatternCode};

use super::environment::{Bound, Target};
use super::patterns::unparenthesised;
use crate::graph::components;
use crate::store::Ty;
use crate::{Clause, Expr, Failure, Group, LocalId, Pat, Rhs, known};

/// Local definitions, in the order that they are made.
#[derive(Default)]
pub(super) struct Steps(Vec<Step>);

enum Step {
    Let(Group),
    /// A strict binding, which is matched before anything after it.
    Force(Pat, Expr, Failure),
}

impl Step {
    fn evaluate(variable: LocalId) -> Step {
        Step::Force(Pat::Bang(Box::new(Pat::Wild)), Expr::Local(variable), Failure::impossible())
    }
}

impl Steps {
    pub fn around(self, body: Expr) -> Expr {
        self.0.into_iter().rfold(body, |body, step| match step {
            Step::Let(group) => Expr::Let(group, Box::new(body)),
            Step::Force(pattern, value, failure) => {
                Expr::matching([value], [Clause::plain([pattern], body)], failure)
            }
        })
    }

    /// Only patterns that cannot fail are forced here: a guard would fall through where they must crash.
    pub fn before(self, rhs: Rhs) -> Rhs {
        self.0.into_iter().rfold(rhs, |rhs, step| match step {
            Step::Let(group) => Rhs::Let(group, Box::new(rhs)),
            Step::Force(pattern, value, _) => Rhs::Guard(pattern, value, Box::new(rhs)),
        })
    }
}

fn local(binder: &Binder) -> LocalId {
    match binder.target {
        Target::Local(local) => local,
        Target::Value(_) => unreachable!("a local definition binds local variables"),
    }
}

impl Checker<'_> {
    /// Checks declarations and brings them into scope, until the caller leaves.
    pub(super) fn local_declarations(&mut self, decls: &[ast::Decl]) -> Steps {
        if decls.is_empty() {
            return Steps::default();
        }
        let siblings = self.next_variable();
        let defining = decls
            .iter()
            .filter(|decl| matches!(decl.kind, DeclKind::Function(_) | DeclKind::Pattern(..)));
        let mut definitions: Vec<Definition> =
            defining.map(|decl| self.introduce(decl, siblings)).collect();
        self.attach_signatures(decls, &mut definitions, false);
        let mentions = self.mentions(&definitions, false);
        let mut code: Vec<Option<Code>> = self
            .definitions(&definitions, &mentions, false)
            .into_iter()
            .map(|(code, _)| Some(code))
            .collect();

        let mut steps = Vec::new();
        for component in components(&mentions) {
            let (mut group, mut forced) =
                (Group { recursive: component.recursive, bindings: Vec::new() }, Vec::new());
            for (definition, code) in component
                .members
                .iter()
                .filter_map(|&at| Some((&definitions[at], code[at].take()?)))
            {
                match code {
                    Code::Function(body) => {
                        let variable = local(&definition.binders[0]);
                        group.bindings.push((variable, body));
                        forced.extend(
                            self.is_strict(definition.decl).then(|| Step::evaluate(variable)),
                        );
                    }
                    Code::Pattern(code) => {
                        self.lower_pattern(definition, *code, &mut group, &mut forced)
                    }
                }
            }
            if group.recursive {
                steps.push(Step::Let(group));
            } else {
                steps.extend(
                    group.bindings.into_iter().map(|binding| {
                        Step::Let(Group { recursive: false, bindings: vec![binding] })
                    }),
                );
            }
            steps.append(&mut forced);
        }
        Steps(steps)
    }

    fn is_strict(&self, decl: &ast::Decl) -> bool {
        let by_default = self.scope.has(Extension::Strict);
        match &decl.kind {
            DeclKind::Pattern(pattern, _) => match unparenthesised(pattern).kind {
                PatternKind::Bang(_) => true,
                PatternKind::Lazy(_) => false,
                _ => by_default,
            },
            DeclKind::Function(function) => by_default && function.clauses[0].patterns.is_empty(),
            _ => false,
        }
    }

    fn introduce<'d>(&mut self, decl: &'d ast::Decl, siblings: u32) -> Definition<'d> {
        let names = self.scope.defined_names(self.world, decl);
        let binder = |(name, span)| {
            let target = Target::Local(self.local());
            let home = self.bind(
                &name,
                span,
                decl.id,
                Bound::new(Ty::known(known::UNIT), target),
                siblings,
            );
            Binder { name, home, target, signature: None, failure: None }
        };
        Definition { decl, binders: names.into_iter().map(binder).collect() }
    }

    fn lower_pattern(
        &mut self,
        definition: &Definition,
        code: PatternCode,
        group: &mut Group,
        forced: &mut Vec<Step>,
    ) {
        let (strict, variables) =
            (self.is_strict(definition.decl), definition.binders.iter().map(local));
        if strict && !group.recursive && !code.pattern.can_fail(self.world) {
            variables
                .zip(code.stand_ins)
                .for_each(|(variable, stand_in)| self.define(variable, Expr::Local(stand_in)));
            return forced.push(Step::Force(code.pattern, code.value, code.failure));
        }
        if let (false, [only], [stand_in]) = (strict, &definition.binders[..], &code.stand_ins[..])
        {
            let clause = Clause::plain([code.pattern], Expr::Local(*stand_in));
            return group
                .bindings
                .push((local(only), Expr::matching([code.value], [clause], code.failure)));
        }
        let gathered = self.local();
        let (tuple, parts) = self.gather(code, &Expr::Local(gathered));
        group.bindings.extend([(gathered, tuple)].into_iter().chain(variables.zip(parts)));
        if strict {
            forced.push(Step::evaluate(gathered));
        }
    }
}
