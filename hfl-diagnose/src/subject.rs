//! A checked module, and the questions that detectors ask of it.

use hfl_edit::Scope;
use hfl_load::UserModule;
use hfl_syntax::ast::{
    Body, Clause, Decl, DeclKind, Expr, ExprKind, Literal, Pattern, PatternKind, TypeKind,
};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Name, Span};
use hfl_types::{Definition, Instance, Resolution, Type, Value, World, known};

/// The pattern inside any brackets and bangs.
pub fn bare(pattern: &Pattern) -> &Pattern {
    match &pattern.kind {
        PatternKind::Paren(inner) | PatternKind::Bang(inner) => bare(inner),
        _ => pattern,
    }
}

pub fn variable(pattern: &Pattern) -> Option<&Name> {
    if let PatternKind::Var(name) = &bare(pattern).kind { Some(name) } else { None }
}

pub fn integer(expr: &Expr) -> Option<i64> {
    match &expr.unparenthesised().kind {
        ExprKind::Literal(Literal::Integer(value)) => value.try_into().ok(),
        ExprKind::Negate(operand) => integer(operand)?.checked_neg(),
        _ => None,
    }
}

/// The results of a clause, one for each guard.
pub fn results(clause: &Clause) -> Vec<&Expr> {
    match &clause.rhs.body {
        Body::Plain(body) => vec![body],
        Body::Guarded(guarded) => guarded.iter().map(|it| &it.body).collect(),
    }
}

/// A module that was checked with its facts recorded.
pub struct Subject<'a> {
    pub world: &'a World,
    pub module: &'a UserModule,
    pub scope: Scope<'a>,
    /// Every expression but brackets, in order of its start.
    pub exprs: Vec<&'a Expr>,
    /// Every declaration, local ones too.
    pub decls: Vec<&'a Decl>,
    pub functions: Vec<Function<'a>>,
    /// The clauses of each function and each `case`, and the whole that they are part of.
    pub matches: Vec<(Span, &'a [Clause])>,
    /// Each application, with all its arguments.
    calls: Vec<Call<'a>>,
}

/// A function or variable that is defined by equations.
#[derive(Clone, Copy)]
pub struct Function<'a> {
    pub decl: &'a Decl,
    pub name: &'a Name,
    pub clauses: &'a [Clause],
}

/// A function and its arguments, whether it is written before them, between them or with `$`.
#[derive(Clone)]
pub struct Call<'a> {
    pub span: Span,
    pub function: &'a Expr,
    pub arguments: Vec<&'a Expr>,
}

impl<'a> Visit<'a> for Subject<'a> {
    fn visit_decl(&mut self, decl: &'a Decl) {
        self.decls.push(decl);
        if let DeclKind::Function(function) = &decl.kind {
            let (name, clauses) = (&function.name.name, &function.clauses[..]);
            self.functions.push(Function { decl, name, clauses });
            self.matches.push((decl.span, clauses));
        }
        self.walk_decl(decl);
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        if let ExprKind::Case(_, clauses) | ExprKind::LambdaCase(clauses) = &expr.kind {
            self.matches.push((expr.span, clauses));
        }
        if !matches!(expr.kind, ExprKind::Paren(_)) {
            self.exprs.push(expr);
        }
        self.walk_expr(expr);
    }
}

impl<'a> Subject<'a> {
    pub fn new(world: &'a World, module: &'a UserModule) -> Self {
        let (exprs, decls, functions, matches, calls) = Default::default();
        let scope = Scope::new(world, module);
        let mut subject = Self { world, module, scope, exprs, decls, functions, matches, calls };
        subject.walk_module(&module.syntax);
        subject.exprs.sort_by_key(|expr| expr.span.start);
        let mut calls: Vec<Call> = subject.exprs.iter().filter_map(|it| subject.call(it)).collect();
        // Of the applications of one function, the outermost has all the arguments.
        calls.sort_by_key(|call| (call.function.span, std::cmp::Reverse(call.arguments.len())));
        calls.dedup_by_key(|call| call.function.span);
        Self { calls, ..subject }
    }

    /// Whether two pieces of one clause are in different branches, so that only one is evaluated.
    pub fn are_alternatives(&self, one: Span, other: Span) -> bool {
        let both = one.to(other);
        let around = self.exprs.iter().filter(|expr| expr.span.contains(both));
        match around.min_by_key(|expr| expr.span.end - expr.span.start).map(|expr| &expr.kind) {
            Some(ExprKind::If(parts)) => !parts[0].span.contains(one),
            Some(ExprKind::Case(scrutinee, _)) => !scrutinee.span.contains(one),
            Some(_) => false,
            // They are in the guards, the results or the `where` of a clause.
            None => {
                let clauses = self.functions.iter().flat_map(|function| function.clauses);
                let bodies: Vec<Span> = clauses
                    .filter(|it| it.span.contains(both))
                    .flat_map(results)
                    .map(|it| it.span)
                    .collect();
                [one, other].iter().all(|&span| bodies.iter().any(|body| body.contains(span)))
            }
        }
    }

    pub fn within(&self, span: Span) -> impl Iterator<Item = &'a Expr> {
        let first = self.exprs.partition_point(|expr| expr.span.start < span.start);
        let started = self.exprs[first..].iter().take_while(move |expr| expr.span.start < span.end);
        started.copied().filter(move |expr| span.contains(expr.span))
    }

    /// The top-level function or method that holds a span.
    pub fn unit(&self, span: Span) -> Option<Function<'a>> {
        self.functions.iter().copied().find(|function| function.decl.span.contains(span))
    }

    pub fn type_of(&self, expr: &Expr) -> Option<&'a Type> {
        self.module.checked.facts.type_of(expr.id)
    }

    /// Whether an expression's type is one of these library types.
    pub fn has_type(&self, expr: &Expr, names: &[&str]) -> bool {
        names.contains(&self.type_name(self.type_of(expr)))
    }

    pub fn resolution(&self, expr: &Expr) -> Option<Resolution> {
        self.module.checked.facts.resolution(expr.unparenthesised().id)
    }

    /// The name of the library function or constructor that an expression is, or else nothing.
    pub fn library_name(&self, expr: &Expr) -> &'a str {
        let (module, name) = match self.resolution(expr) {
            Some(Resolution::Value(Value::Global(global))) => {
                let global = self.world.global(global);
                (global.module, &global.name)
            }
            Some(Resolution::Value(Value::Con(con))) => {
                let con = self.world.con(con);
                (self.world.tycon(con.tycon).module, &con.name)
            }
            _ => return "",
        };
        if self.world.is_library(module) { name } else { "" }
    }

    /// Whether an expression is the name of a function of this module.
    pub fn names(&self, expr: &Expr, function: Function) -> bool {
        let checked = &self.module.checked;
        match self.resolution(expr) {
            Some(Resolution::Local(at)) => {
                checked.facts.variables()[at as usize].binder == function.decl.id
            }
            Some(Resolution::Value(Value::Global(global))) => {
                checked.defined_by(function.decl.id) == Some(global)
            }
            _ => false,
        }
    }

    pub fn definition(&self, expr: &Expr) -> Option<Function<'a>> {
        self.functions.iter().copied().find(|&function| self.names(expr, function))
    }

    /// Whether an expression is the variable that a pattern binds.
    pub fn is_bound_by(&self, expr: &Expr, pattern: &Pattern) -> bool {
        let bound = variable(pattern).and(self.module.checked.facts.resolution(bare(pattern).id));
        bound.is_some() && bound == self.resolution(expr)
    }

    /// An expression as a call. A lone name is a call with no arguments.
    pub fn call<'e>(&self, expr: &'e Expr) -> Option<Call<'e>> {
        let whole = expr.unparenthesised();
        let (mut function, mut last_first) = (whole, Vec::new());
        loop {
            function = match &function.kind {
                ExprKind::Paren(inner) | ExprKind::TypeApp(inner, _) => inner,
                ExprKind::App(inner, arguments) => {
                    last_first.extend(arguments.iter().rev());
                    inner
                }
                ExprKind::Binary(it)
                    if self.resolution(&it.operator)
                        == Some(Resolution::Value(Value::Global(known::DOLLAR))) =>
                {
                    last_first.push(&it.right);
                    &it.left
                }
                ExprKind::Binary(it) => {
                    last_first.extend([&it.right, &it.left]);
                    &it.operator
                }
                ExprKind::Var(_) | ExprKind::Con(_) => break,
                _ => return None,
            };
        }
        last_first.reverse();
        Some(Call { span: whole.span, function, arguments: last_first })
    }

    /// The arguments of an expression, if it calls one of these library functions with so many.
    pub fn applies<'e, const N: usize>(
        &self,
        expr: &'e Expr,
        names: &[&str],
    ) -> Option<[&'e Expr; N]> {
        let call =
            self.call(expr).filter(|call| names.contains(&self.library_name(call.function)))?;
        call.arguments.try_into().ok()
    }

    /// Every use of these library functions.
    pub fn uses(&self, names: &[&str]) -> impl Iterator<Item = &Call<'a>> {
        self.calls.iter().filter(|call| names.contains(&self.library_name(call.function)))
    }

    /// The uses of any function that stand inside a span.
    pub fn calls_within(&self, span: Span) -> impl Iterator<Item = &Call<'a>> {
        let first = self.calls.partition_point(|call| call.function.span.start < span.start);
        self.calls[first..].iter().take_while(move |call| call.function.span.start < span.end)
    }

    /// A function's calls of itself that stand inside a span.
    pub fn recursions(&self, function: Function, span: Span) -> impl Iterator<Item = &Call<'a>> {
        self.calls_within(span).filter(move |call| self.names(call.function, function))
    }

    /// How many arguments the function of a call takes there.
    pub fn arity(&self, call: &Call) -> usize {
        self.type_of(call.function).map_or(0, |ty| ty.uncurried().0.len())
    }

    /// The type of a call's argument, whether or not it is written.
    pub fn parameter_type(&self, call: &Call, index: usize) -> Option<&'a Type> {
        self.type_of(call.function)?.uncurried().0.get(index).copied()
    }

    /// The name of a library's type, or else nothing.
    pub fn type_name(&self, ty: Option<&Type>) -> &'a str {
        let tycon = ty.and_then(Type::head).map(|tycon| self.world.tycon(tycon));
        tycon.filter(|it| self.world.is_library(it.module)).map_or("", |it| &it.name)
    }

    /// Each clause, with its function.
    pub fn clauses(&self) -> impl Iterator<Item = (Function<'a>, &'a Clause)> {
        self.functions.iter().flat_map(|&it| it.clauses.iter().map(move |clause| (it, clause)))
    }

    /// The instance that a declaration makes.
    pub fn instance(&self, decl: &Decl) -> Option<&'a Instance> {
        let (world, DeclKind::Instance(written)) = (self.world, &decl.kind) else { return None };
        let TypeKind::App(class, _) = &written.head.unparenthesised().kind else { return None };
        let TypeKind::Con(name) = &class.kind else { return None };
        let tycon = world.tycon(self.module.checked.lookup_type(world, name)?);
        let Definition::Class(class) = tycon.definition else { return None };
        world.instances_of(class).map(|id| world.instance(id)).find(|it| {
            it.module == self.module.id
                && world.global(it.dictionary).span.contains(written.head.span)
        })
    }

    pub fn is_recursive(&self, function: Function) -> bool {
        self.recursions(function, function.decl.span).next().is_some()
    }
}
