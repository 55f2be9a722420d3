//! The functions and constants of a module, local ones too, as the source has them.

use hfl_load::{Site, UserModule};
use hfl_syntax::ast::{self, Body, Decl, DeclKind, NodeId, Pattern, PatternKind};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Place, Span};
use hfl_types::{Expr, GlobalId, Match, ModuleId, Pat, Rhs, Type, World, known};
use rustc_hash::FxHashMap;

use crate::point_free;

/// A position in [`Definitions`].
pub(crate) type DefinitionId = usize;

/// A function, a constant or a pattern binding.
pub(crate) struct Definition {
    pub name: String,
    pub module: ModuleId,
    /// All its clauses, with their `where`s.
    pub place: Place,
    /// Each clause, without its `where`.
    pub clauses: Vec<Span>,
    /// The definition that holds it.
    pub owner: Option<DefinitionId>,
    /// The top-level value that it is.
    pub global: Option<GlobalId>,
    /// The types of its arguments and of its result, where those are known.
    pub arguments: Vec<Option<Type>>,
    pub result: Option<Type>,
    /// How many of those arguments a point-free definition does not name.
    pub unnamed: usize,
    pub is_pattern: bool,
}

impl Definition {
    pub fn is_constant(&self) -> bool {
        self.arguments.is_empty()
    }

    /// The text of a clause, or of all of them if there is no such clause.
    pub fn clause(&self, clause: Option<usize>) -> Place {
        let all = self.clauses[0].to(self.clauses[self.clauses.len() - 1]);
        let span = clause.and_then(|clause| self.clauses.get(clause).copied());
        Place::new(&self.place.source, span.unwrap_or(all))
    }
}

#[derive(Default)]
pub(crate) struct Definitions {
    pub all: Vec<Definition>,
    /// By the first clause, or by the pattern.
    by_node: FxHashMap<Site, DefinitionId>,
}

impl std::ops::Index<DefinitionId> for Definitions {
    type Output = Definition;

    fn index(&self, id: DefinitionId) -> &Definition {
        &self.all[id]
    }
}

impl Definitions {
    /// Adds those of a module, but for the top-level ones that `is_skipped` picks.
    pub fn add(
        &mut self,
        world: &World,
        module: &UserModule,
        is_skipped: &dyn Fn(GlobalId) -> bool,
    ) {
        Collector { definitions: self, world, module, is_skipped, owner: None }
            .walk_module(&module.syntax);
    }

    /// The number by which the machine's log knows a definition.
    pub fn number(&self, id: DefinitionId) -> u32 {
        2 * id as u32 + u32::from(self[id].is_constant())
    }

    pub fn numbered(number: u32) -> DefinitionId {
        number as usize / 2
    }

    /// The definition whose checked code this is.
    pub fn recognise(&self, module: ModuleId, code: &Expr) -> Option<DefinitionId> {
        let Match { clauses, .. } = match code {
            Expr::Lam(_, body) | Expr::Let(_, body) => return self.recognise(module, body),
            Expr::Match(matching) => &**matching,
            _ => return None,
        };
        let first = clauses.first()?;
        let node = match (&first.rhs, first.patterns.first()) {
            (Rhs::At(node, _), _) | (_, Some(Pat::At(node, _))) => *node,
            _ => return None,
        };
        self.by_node.get(&Site { module, node }).copied()
    }

    /// A definition and those that hold it, innermost first.
    pub fn lineage(&self, id: DefinitionId) -> impl Iterator<Item = DefinitionId> {
        std::iter::successors(Some(id), |&id| self[id].owner)
    }

    /// The innermost definition whose text holds a place.
    pub fn around(&self, place: &Place) -> Option<DefinitionId> {
        self.all.iter().rposition(|it| holds(&it.place, place))
    }
}

/// Whether one place starts inside another.
pub(crate) fn holds(outer: &Place, inner: &Place) -> bool {
    (outer.span.start..outer.span.end).contains(&inner.span.start) && outer.path() == inner.path()
}

struct Collector<'a> {
    definitions: &'a mut Definitions,
    world: &'a World,
    module: &'a UserModule,
    is_skipped: &'a dyn Fn(GlobalId) -> bool,
    owner: Option<DefinitionId>,
}

impl Collector<'_> {
    fn type_of(&self, node: NodeId) -> Option<Type> {
        self.module.checked.facts.type_of(node).cloned()
    }

    fn definition(&self, decl: &Decl, name: String, clauses: Vec<Span>) -> Definition {
        Definition {
            name,
            module: self.module.id,
            place: Place::new(&self.module.source, decl.span),
            clauses,
            owner: self.owner,
            global: self.module.checked.defined_by(decl.id),
            arguments: Vec::new(),
            result: None,
            unnamed: 0,
            is_pattern: false,
        }
    }

    fn function(&self, decl: &Decl, function: &ast::Function) -> Definition {
        let first = &function.clauses[0];
        let spans = function.clauses.iter().map(|it| without_where(it.span, &it.rhs)).collect();
        let mut definition = self.definition(decl, function.name.name.to_string(), spans);
        definition.arguments = first.patterns.iter().map(|it| self.type_of(it.id)).collect();
        definition.result = bodies(&first.rhs).next().and_then(|body| self.type_of(body.id));
        if let Some(ty) = definition.result.clone()
            && point_free::shares_nothing(self.world, self.module, first)
        {
            let (arguments, result) = ty.uncurried();
            definition.unnamed = arguments.len();
            definition.arguments = arguments.into_iter().cloned().map(Some).collect();
            definition.result = Some(result.clone());
        }
        definition
    }

    /// Its value is the tuple of its variables.
    fn pattern(&self, decl: &Decl, pattern: &Pattern, rhs: &ast::Rhs) -> Definition {
        let mut variables = Variables::default();
        variables.visit_pattern(pattern);
        let (names, nodes): (Vec<_>, Vec<_>) = variables.0.into_iter().unzip();
        let types: Option<Vec<Type>> = nodes.into_iter().map(|node| self.type_of(node)).collect();
        let (name, result) = match &names[..] {
            [only] => (only.to_string(), types.and_then(|mut types| types.pop())),
            _ => {
                let tuple = known::tuple_type(names.len().min(known::LARGEST_TUPLE));
                (format!("({})", names.join(",")), types.map(|types| Type::Con(tuple, types)))
            }
        };
        let definition = self.definition(decl, name, vec![without_where(decl.span, rhs)]);
        Definition { result, is_pattern: true, ..definition }
    }
}

impl<'a> Visit<'a> for Collector<'_> {
    fn visit_decl(&mut self, decl: &'a Decl) {
        let (node, definition) = match &decl.kind {
            _ if self.module.checked.defined_by(decl.id).is_some_and(self.is_skipped) => return,
            DeclKind::Function(function) => (function.clauses[0].id, self.function(decl, function)),
            DeclKind::Pattern(pattern, rhs) => (pattern.id, self.pattern(decl, pattern, rhs)),
            DeclKind::Class(_) | DeclKind::Instance(_) => return self.walk_decl(decl),
            _ => return,
        };
        let id = self.definitions.all.len();
        self.definitions.all.push(definition);
        self.definitions.by_node.insert(Site { module: self.module.id, node }, id);
        let outer = self.owner.replace(id);
        self.walk_decl(decl);
        self.owner = outer;
    }
}

#[derive(Default)]
struct Variables<'a>(Vec<(&'a str, NodeId)>);

impl<'a> Visit<'a> for Variables<'a> {
    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        match &pattern.kind {
            PatternKind::Var(name) => self.0.push((name, pattern.id)),
            PatternKind::As(name, _) => self.0.push((&name.name, pattern.id)),
            _ => {}
        }
        self.walk_pattern(pattern);
    }
}

fn bodies(rhs: &ast::Rhs) -> impl Iterator<Item = &ast::Expr> {
    let (plain, guarded) = match &rhs.body {
        Body::Plain(body) => (Some(body), &[][..]),
        Body::Guarded(alternatives) => (None, &alternatives[..]),
    };
    plain.into_iter().chain(guarded.iter().map(|it| &it.body))
}

fn without_where(clause: Span, rhs: &ast::Rhs) -> Span {
    Span { end: bodies(rhs).last().map_or(clause.end, |body| body.span.end), ..clause }
}
