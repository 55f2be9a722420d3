//! Pattern synonyms, each of which becomes a function that matches and perhaps one that builds.
//!
//! `pattern P a b = p` gives `P p = [(a, b)]; P _ = []` and `$bP a b = p`.

use hfl_syntax::ast::*;
use hfl_syntax::{Class, Diagnostic, Span, with_stack};

use super::Declarer;
use crate::scope::builder_name;
use crate::{GlobalKind, Value};

fn synonyms(decls: &[Decl]) -> impl Iterator<Item = (&Decl, &PatternSynonym)> {
    decls.iter().filter_map(|decl| match &decl.kind {
        DeclKind::PatternSynonym(synonym) => Some((decl, &**synonym)),
        _ => None,
    })
}

/// The functions and signatures that a module's synonyms stand for.
pub(super) fn functions(decls: &[Decl], errors: &mut Vec<Diagnostic>) -> Vec<Decl> {
    let mut functions = Vec::new();
    for (decl, synonym) in synonyms(decls) {
        let signature = decls.iter().find_map(|other| match &other.kind {
            DeclKind::PatternSignature(it)
                if it.names.iter().any(|it| it.name == synonym.name.name) =>
            {
                Some(&it.ty)
            }
            _ => None,
        });
        let writer = Writer { id: decl.id, span: decl.span, synonym };
        match writer.all(signature) {
            Ok(kinds) => functions.extend(kinds.into_iter().map(|kind| Decl {
                id: decl.id,
                span: decl.span,
                kind,
            })),
            Err(error) => errors.push(error),
        }
    }
    functions
}

impl Declarer<'_> {
    pub(super) fn mark_synonyms(&mut self, decls: &[Decl]) {
        for (_, PatternSynonym { name, parameters, .. }) in synonyms(decls) {
            let global =
                |value| if let Some(Value::Global(global)) = value { Some(global) } else { None };
            let builder = global(self.scope.own.values.remove(&builder_name(&name.name)));
            if let Some(matcher) = global(self.scope.own.values.get(&name.name).copied()) {
                let kind = GlobalKind::Matcher { arity: parameters.len() as u32, builder };
                self.world.globals.get_mut(matcher.index()).kind = kind;
            }
        }
    }
}

/// Makes nodes that have the id and the span of a synonym's declaration.
struct Writer<'d> {
    id: NodeId,
    span: Span,
    synonym: &'d PatternSynonym,
}

impl Writer<'_> {
    fn all(&self, signature: Option<&Type>) -> Result<Vec<DeclKind>, Diagnostic> {
        let PatternSynonym { name, parameters, is_record, pattern, is_invertible, builder } =
            self.synonym;
        let function =
            |name: &Ident, clauses| DeclKind::Function(Function { name: name.clone(), clauses });
        let signed =
            |name: &Ident, ty| DeclKind::Signature(Signature { names: vec![name.clone()], ty });
        let variable = |it: &Ident| self.expr(ExprKind::Var(QualifiedName::plain(it.name.clone())));
        let variables: Vec<_> =
            parameters.iter().map(|it| self.pattern(PatternKind::Var(it.name.clone()))).collect();

        let parts = match &parameters[..] {
            [] => self.construct("()", Vec::new()),
            [only] => variable(only),
            _ => self.expr(ExprKind::Tuple(parameters.iter().map(variable).collect())),
        };
        let nothing = self.construct("[]", Vec::new());
        let matches = Clause::plain(
            self.id,
            vec![pattern.clone()],
            self.construct(":", vec![parts, nothing.clone()]),
        );
        let fails = Clause::plain(self.id, vec![self.pattern(PatternKind::Wildcard)], nothing);
        let mut all = vec![function(name, vec![matches, fails])];
        all.extend(
            signature.map(|ty| self.matcher_type(ty)).transpose()?.map(|ty| signed(name, ty)),
        );

        let mut clauses = builder.clone();
        if *is_invertible {
            clauses = vec![Clause::plain(self.id, variables.clone(), self.inverse(pattern)?)];
        }
        if !clauses.is_empty() {
            let name = Ident { name: builder_name(&name.name), span: name.span };
            all.extend(signature.map(|ty| signed(&name, ty.clone())));
            all.push(function(&name, clauses));
        }
        for field in parameters.iter().filter(|_| *is_record) {
            let synonym =
                Reference { name: QualifiedName::plain(name.name.clone()), span: name.span };
            let whole = self.pattern(PatternKind::Con(synonym, variables.clone()));
            all.push(function(field, vec![Clause::plain(self.id, vec![whole], variable(field))]));
        }
        Ok(all)
    }

    /// `context => t -> [(a, b)]`, for `context => a -> b -> t`.
    fn matcher_type(&self, written: &Type) -> Result<Type, Diagnostic> {
        let (binders, rest) = match &written.kind {
            TypeKind::Forall(binders, body) => (Some(binders), &**body),
            _ => (None, written),
        };
        let (context, mut result) = match &rest.kind {
            TypeKind::Qualified(context, body) => (&context[..], &**body),
            _ => (&[][..], rest),
        };
        let mut parts = Vec::new();
        while let TypeKind::Function(from, to) = &result.kind
            && parts.len() < self.synonym.parameters.len()
        {
            parts.push((**from).clone());
            result = to;
        }
        let mut variables = Vec::new();
        context
            .iter()
            .chain([result])
            .for_each(|ty| ty.free_variables(&mut Vec::new(), &mut variables));
        let universal = variables.len();
        parts.iter().for_each(|ty| ty.free_variables(&mut Vec::new(), &mut variables));
        if variables.len() > universal
            || matches!(result.kind, TypeKind::Forall(..) | TypeKind::Qualified(..))
        {
            return Err(Diagnostic::unsupported(
                self.span,
                "pattern synonyms that hide types or provide constraints",
            ));
        }
        let ty = |kind| Type { id: self.id, span: written.span, kind };
        let parts = match parts.len() {
            0 => ty(TypeKind::Con(QualifiedName::plain("()"))),
            1 => parts.remove(0),
            _ => ty(TypeKind::Tuple(parts)),
        };
        let function =
            ty(TypeKind::Function(result.clone().into(), ty(TypeKind::List(parts.into())).into()));
        let qualified = ty(TypeKind::Qualified(context.to_vec(), function.into()));
        Ok(binders
            .into_iter()
            .fold(qualified, |body, binders| ty(TypeKind::Forall(binders.clone(), body.into()))))
    }

    /// The expression that builds what a pattern matches.
    fn inverse(&self, pattern: &Pattern) -> Result<Expr, Diagnostic> {
        let inverse = |inner| with_stack(|| self.inverse(inner));
        let all = |parts: &[Pattern]| {
            parts.iter().map(|it| with_stack(|| self.inverse(it))).collect::<Result<Vec<_>, _>>()
        };
        Ok(self.expr(match &pattern.kind {
            PatternKind::Var(name) => ExprKind::Var(QualifiedName::plain(name.clone())),
            PatternKind::Literal(literal) => ExprKind::Literal(literal.clone()),
            PatternKind::Con(con, parts) => return Ok(self.apply(con.name.clone(), all(parts)?)),
            PatternKind::Tuple(parts) => ExprKind::Tuple(all(parts)?),
            PatternKind::List(parts) => ExprKind::List(all(parts)?),
            PatternKind::Paren(inner) | PatternKind::Bang(inner) => return inverse(inner),
            PatternKind::Typed(inner, ty) => ExprKind::Typed(inverse(inner)?.into(), ty.clone()),
            PatternKind::Record(con, fields) => {
                let values =
                    all(&fields.named.iter().map(|it| it.value.clone()).collect::<Vec<_>>())?;
                let named = fields
                    .named
                    .iter()
                    .zip(values)
                    .map(|(it, value)| Field { name: it.name.clone(), value });
                let fields = Fields { named: named.collect(), wildcard: fields.wildcard };
                ExprKind::Record(self.apply(con.name.clone(), Vec::new()).into(), fields.into())
            }
            _ => {
                let error = Diagnostic::new(
                    Class::Type,
                    "one-way-pattern",
                    pattern.span,
                    "this pattern is not also an expression",
                );
                return Err(error.note("Write `<-` in place of `=`."));
            }
        }))
    }

    fn construct(&self, name: &str, arguments: Vec<Expr>) -> Expr {
        self.apply(QualifiedName::plain(name), arguments)
    }

    fn apply(&self, con: QualifiedName, arguments: Vec<Expr>) -> Expr {
        let con = self.expr(ExprKind::Con(con));
        if arguments.is_empty() { con } else { self.expr(ExprKind::App(con.into(), arguments)) }
    }

    fn expr(&self, kind: ExprKind) -> Expr {
        Expr { id: self.id, span: self.span, kind }
    }

    fn pattern(&self, kind: PatternKind) -> Pattern {
        Pattern { id: self.id, span: self.span, kind }
    }
}
