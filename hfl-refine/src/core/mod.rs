//! The small typed language that refinements are checked on.
//!
//! It keeps the Haskell type and the place of every expression, and has no dictionaries.

mod declarations;
mod expressions;
mod placement;
mod records;
mod statements;

use hfl_eval::{Program, UserModule};
use hfl_syntax::ast::{Literal, NodeId};
use hfl_syntax::{Class, Diagnostic, Extension, Name, Span};
use hfl_types::{ConId, GlobalId, ModuleId, Predicate, Type, World};
use rustc_hash::FxHashMap;

use crate::annotation::{Annotation, Signature};
use crate::graph::{Component, components};
use crate::shapes;
use placement::Placement;

/// How deep expressions may nest, counting each operator of a chain and each statement.
const MOST_NESTING: u32 = 4000;

/// A place in one of the program's modules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site {
    pub module: usize,
    pub span: Span,
}

/// Why a module cannot be verified.
#[derive(Clone, Debug)]
pub struct Problem {
    pub module: usize,
    pub diagnostic: Diagnostic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(pub usize);

pub struct Variable<'a> {
    /// Empty if the lowering made it up.
    pub name: Name,
    pub site: Site,
    pub ty: Type,
    /// The variables of `ty` that each use may choose, and the constraints on them.
    pub generic: Vec<u32>,
    pub context: Vec<Predicate>,
    pub top_level: bool,
    /// Whether unknown code may use it.
    pub exported: bool,
    pub recursive: bool,
    /// How many parameters its definition names.
    pub arity: usize,
    pub notes: Notes<'a>,
}

/// What annotations say of one variable.
#[derive(Clone, Copy, Default)]
pub struct Notes<'a> {
    pub signature: Option<&'a Signature>,
    pub lazy: bool,
    pub ignored: bool,
    pub measure: bool,
    pub inline: bool,
}

/// Definitions that depend on each other, or one alone.
pub struct Group {
    pub recursive: bool,
    pub members: Vec<Definition>,
}

pub struct Definition {
    pub var: Var,
    pub body: Expr,
    /// The variables that its body and its annotation use.
    pub mentions: Vec<Var>,
}

pub struct Expr {
    pub span: Span,
    pub ty: Type,
    pub kind: Kind,
}

pub enum Kind {
    Var(Var),
    /// A library's function, or a method of any class.
    Global(GlobalId),
    Con(ConId),
    Literal(Literal),
    App(Box<Expr>, Vec<Expr>),
    Lambda(Vec<Var>, Box<Expr>),
    If(Box<[Expr; 3]>),
    List(Vec<Expr>),
    Let(Vec<Group>, Box<Expr>),
    Match(Box<Rhs>, Gap),
}

/// Where and how a match crashes if nothing applies.
#[derive(Clone, Copy)]
pub struct Gap {
    pub span: Span,
    pub description: &'static str,
}

/// A result that may fall through to the next.
pub enum Rhs {
    Body(Expr),
    Let(Vec<Group>, Box<Rhs>),
    Guard(Pattern, Expr, Box<Rhs>),
    First(Vec<Rhs>),
}

pub enum Pattern {
    Wild,
    Bind(Var, Box<Pattern>),
    Con(ConId, Vec<Pattern>),
    Literal(Literal),
    View(Box<Expr>, Box<Pattern>),
    Lazy(Box<Pattern>, Gap),
}

/// All of a program's own modules.
pub struct Core<'a> {
    pub program: &'a Program,
    /// The annotations of each module.
    pub annotations: &'a [Vec<Annotation>],
    pub variables: Vec<Variable<'a>>,
    /// Each after those that it uses.
    pub groups: Vec<Group>,
    pub top_level: FxHashMap<(ModuleId, Name), Var>,
}

impl<'a> Core<'a> {
    pub fn new(program: &'a Program, annotations: &'a [Vec<Annotation>]) -> Result<Self, Problem> {
        let mut core = Self {
            program,
            annotations,
            variables: Vec::new(),
            groups: Vec::new(),
            top_level: FxHashMap::default(),
        };
        let mut definitions = Vec::new();
        for (index, module) in program.modules().iter().enumerate() {
            let problem = |diagnostic| Problem { module: index, diagnostic };
            if module.syntax.extensions.has(Extension::RebindableSyntax) {
                let span = module.syntax.name.as_ref().map_or(Span::default(), |name| name.span);
                return Err(problem(Diagnostic::unsupported(
                    span,
                    "verifying a module with `RebindableSyntax`",
                )));
            }
            let placement =
                Placement::new(program.world(), module, &annotations[index]).map_err(problem)?;
            let mut lowering = Lowering::new(&mut core, index, placement);
            definitions.extend(lowering.module());
            lowering.refusal.map_or(Ok(()), Err).map_err(problem)?;
        }
        let groups = core.group(definitions);
        core.groups = core.measures_first(groups);
        core.expose_unused();
        Ok(core)
    }

    pub fn world(&self) -> &'a World {
        self.program.world()
    }

    pub fn variable(&self, var: Var) -> &Variable<'a> {
        &self.variables[var.0]
    }

    /// The variable for a global that one of these modules defines by an equation.
    pub fn defining(&self, global: GlobalId) -> Option<Var> {
        let row = self.world().global(global);
        self.top_level.get(&(row.module, row.name.clone())).copied()
    }

    pub fn definitions(&self) -> impl Iterator<Item = (&Group, &Definition)> {
        self.groups.iter().flat_map(|group| group.members.iter().map(move |member| (group, member)))
    }

    pub fn text(&self, site: Site) -> &'a str {
        self.program.modules()[site.module].source.slice(site.span)
    }

    /// Sorts definitions so that each group follows those that it uses.
    fn group(&mut self, definitions: Vec<Definition>) -> Vec<Group> {
        let positions: FxHashMap<Var, usize> =
            definitions.iter().enumerate().map(|(at, it)| (it.var, at)).collect();
        let uses = |definition: &Definition| {
            definition.mentions.iter().filter_map(|var| positions.get(var).copied()).collect()
        };
        let components = components(&definitions.iter().map(uses).collect::<Vec<_>>());
        let mut definitions: Vec<Option<Definition>> = definitions.into_iter().map(Some).collect();
        let group = |component: Component| {
            let members: Vec<Definition> =
                component.members.iter().filter_map(|&at| definitions[at].take()).collect();
            members
                .iter()
                .for_each(|member| self.variables[member.var.0].recursive = component.cyclic);
            Group { recursive: component.cyclic, members }
        };
        components.into_iter().map(group).collect()
    }

    /// Of a function that nothing calls, anything could be proved. It is checked as if exported.
    fn expose_unused(&mut self) {
        let mut is_used = vec![false; self.variables.len()];
        for group in self.groups.iter().rev() {
            if !group.members.iter().any(|member| is_used[member.var.0]) {
                group
                    .members
                    .iter()
                    .for_each(|member| self.variables[member.var.0].exported = true);
            }
            group
                .members
                .iter()
                .flat_map(|member| &member.mentions)
                .for_each(|var| is_used[var.0] = true);
        }
    }

    /// A measure's type is a lemma for all that follows it, so it is proved as early as it can be.
    fn measures_first(&self, groups: Vec<Group>) -> Vec<Group> {
        let mut early: Vec<bool> =
            self.variables.iter().map(|variable| variable.notes.measure).collect();
        let is_early =
            |group: &Group, early: &[bool]| group.members.iter().any(|member| early[member.var.0]);
        for group in groups.iter().rev() {
            if is_early(group, &early) {
                group
                    .members
                    .iter()
                    .flat_map(|member| &member.mentions)
                    .for_each(|var| early[var.0] = true);
            }
        }
        let (mut first, rest): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|group| is_early(group, &early));
        first.extend(rest);
        first
    }
}

impl Expr {
    /// Whether `test` holds of it or of any expression in it.
    pub fn any(&self, test: &mut impl FnMut(&Expr) -> bool) -> bool {
        test(self)
            || match &self.kind {
                Kind::Var(_) | Kind::Global(_) | Kind::Con(_) | Kind::Literal(_) => false,
                Kind::App(function, arguments) => {
                    function.any(test) || arguments.iter().any(|it| it.any(test))
                }
                Kind::Lambda(_, body) => body.any(test),
                Kind::If(parts) => parts.iter().any(|it| it.any(test)),
                Kind::List(parts) => parts.iter().any(|it| it.any(test)),
                Kind::Let(groups, body) => any_defined(groups, test) || body.any(test),
                Kind::Match(rhs, _) => rhs.any(test),
            }
    }

    fn apply(self, arguments: Vec<Expr>, span: Span) -> Expr {
        let ty =
            arguments.iter().fold(&self.ty, |ty, _| ty.as_function().map_or(ty, |it| it.1)).clone();
        let kind = match self.kind {
            Kind::App(function, earlier) => {
                Kind::App(function, earlier.into_iter().chain(arguments).collect())
            }
            _ => Kind::App(self.into(), arguments),
        };
        Expr { span, ty, kind }
    }

    /// A constructor or global, at the type that these arguments and this result give it.
    fn call(head: Kind, arguments: Vec<Expr>, result: Type, span: Span) -> Expr {
        let ty = shapes::function(arguments.iter().map(|argument| argument.ty.clone()), result);
        let head = Expr { span, ty, kind: head };
        if arguments.is_empty() { head } else { head.apply(arguments, span) }
    }

    fn matching(rhs: Rhs, ty: Type, span: Span, gap: Gap) -> Expr {
        fn certain(rhs: Rhs, ty: Type, span: Span, gap: Gap) -> Expr {
            let kind = match rhs {
                Rhs::Body(body) => return body,
                Rhs::Let(groups, rest) => {
                    Kind::Let(groups, certain(*rest, ty.clone(), span, gap).into())
                }
                Rhs::First(mut only) if only.len() == 1 => {
                    return certain(only.remove(0), ty, span, gap);
                }
                _ => Kind::Match(rhs.into(), gap),
            };
            Expr { span, ty, kind }
        }
        certain(rhs, ty, span, gap)
    }
}

fn any_defined(groups: &[Group], test: &mut impl FnMut(&Expr) -> bool) -> bool {
    groups.iter().flat_map(|group| &group.members).any(|member| member.body.any(test))
}

impl Rhs {
    fn any(&self, test: &mut impl FnMut(&Expr) -> bool) -> bool {
        match self {
            Rhs::Body(body) => body.any(test),
            Rhs::Let(groups, rest) => any_defined(groups, test) || rest.any(test),
            Rhs::Guard(pattern, value, rest) => {
                pattern.any(test) || value.any(test) || rest.any(test)
            }
            Rhs::First(alternatives) => alternatives.iter().any(|it| it.any(test)),
        }
    }
}

impl Pattern {
    fn any(&self, test: &mut impl FnMut(&Expr) -> bool) -> bool {
        match self {
            Pattern::Wild | Pattern::Literal(_) => false,
            Pattern::Bind(_, inner) | Pattern::Lazy(inner, _) => inner.any(test),
            Pattern::Con(_, parts) => parts.iter().any(|it| it.any(test)),
            Pattern::View(view, inner) => view.any(test) || inner.any(test),
        }
    }

    fn variable(var: Var) -> Pattern {
        Pattern::Bind(var, Pattern::Wild.into())
    }
}

/// Turns one module's syntax into [`Definition`]s.
struct Lowering<'c, 'a> {
    core: &'c mut Core<'a>,
    world: &'a World,
    index: usize,
    module: &'a UserModule,
    placement: Placement<'a>,
    /// The position in the checker's facts of each local variable, by its binder and name.
    locals: FxHashMap<(NodeId, Name), usize>,
    /// The local variables, innermost last.
    scope: Vec<(Name, Var)>,
    /// Every use of a variable so far.
    mentions: Vec<Var>,
    depth: u32,
    refusal: Option<Diagnostic>,
}

impl<'c, 'a> Lowering<'c, 'a> {
    fn new(core: &'c mut Core<'a>, index: usize, placement: Placement<'a>) -> Self {
        let (world, module) = (core.world(), &core.program.modules()[index]);
        let locals = module.checked.facts.variables().iter().enumerate();
        let locals = locals.map(|(at, local)| ((local.binder, local.name.clone()), at)).collect();
        Self {
            core,
            world,
            index,
            module,
            placement,
            locals,
            scope: Vec::new(),
            mentions: Vec::new(),
            depth: 0,
            refusal: None,
        }
    }

    /// A node's type, with variables that no other module or library scheme has.
    fn type_of(&mut self, node: NodeId, span: Span) -> Type {
        let first = (self.index as u32 + 1) << 19;
        let Some(ty) = self.module.checked.facts.type_of(node) else { return self.refuse(span).ty };
        shapes::replace(ty, &|id| Some(Type::variable(first + id)))
    }

    /// Gives up on the module, and gives an expression to go on with.
    fn refuse(&mut self, span: Span) -> Expr {
        self.refusal.get_or_insert_with(|| {
            if self.depth < MOST_NESTING {
                return Diagnostic::unsupported(span, "verifying this construct");
            }
            let message =
                format!("an expression to verify may nest only {MOST_NESTING} levels deep");
            Diagnostic::new(Class::Limit, "too-deep", span, message)
        });
        Expr { span, ty: shapes::BOOL, kind: Kind::List(Vec::new()) }
    }

    fn nested(&mut self, span: Span, lower: impl FnOnce(&mut Self) -> Expr) -> Expr {
        if self.depth == MOST_NESTING {
            return self.refuse(span);
        }
        self.depth += 1;
        let lowered = self.scoped(lower);
        self.depth -= 1;
        lowered
    }

    fn scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope.len();
        let lowered = lower(self);
        self.scope.truncate(outer);
        lowered
    }

    fn fresh(&mut self, name: Name, span: Span, ty: Type) -> Var {
        let site = Site { module: self.index, span };
        let (generic, context, notes) = Default::default();
        self.core.variables.push(Variable {
            name,
            site,
            ty,
            generic,
            context,
            top_level: false,
            exported: false,
            recursive: false,
            arity: 0,
            notes,
        });
        Var(self.core.variables.len() - 1)
    }

    fn temporary(&mut self, span: Span, ty: &Type) -> Var {
        self.fresh(Name::default(), span, ty.clone())
    }

    fn find(&self, name: &Name) -> Option<Var> {
        self.scope.iter().rfind(|entry| entry.0 == *name).map(|entry| entry.1)
    }

    /// A use of a variable at its own type.
    fn mention(&mut self, var: Var, span: Span) -> Expr {
        self.mentions.push(var);
        Expr { span, ty: self.core.variable(var).ty.clone(), kind: Kind::Var(var) }
    }

    fn lambda(&self, parameters: Vec<Var>, body: Expr, span: Span) -> Expr {
        if parameters.is_empty() {
            return body;
        }
        let ty = shapes::function(
            parameters.iter().map(|&var| self.core.variable(var).ty.clone()),
            body.ty.clone(),
        );
        Expr { span, ty, kind: Kind::Lambda(parameters, body.into()) }
    }
}

impl Gap {
    /// For a match that the lowering has made complete.
    fn none(span: Span) -> Gap {
        Gap { span, description: "" }
    }

    pub fn is_possible(self) -> bool {
        !self.description.is_empty()
    }
}
