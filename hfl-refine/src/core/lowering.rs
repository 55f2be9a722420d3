//! From a module's checked code to definitions whose every part has a type and a place.

use hfl_load::UserModule;
use hfl_syntax::ast::{Decl, DeclKind, NodeId, QualifiedName, Strategy};
use hfl_syntax::{Class, Diagnostic, Name, Span};
use hfl_types::{
    Binding, Expr as Code, GlobalKind, LocalId, LocalVariable, Scheme, Substitution, Type, Value,
    World, known,
};
use rustc_hash::FxHashMap;

use super::placement::Placement;
use super::unifier::Unifier;
use super::{Core, Definition, Expr, Group, Kind, Site, Var, Variable};

/// How deep expressions may nest, counting each operator of a chain and each statement.
const MOST_NESTING: u32 = 6000;

pub(super) struct Lowering<'c, 'a> {
    pub core: &'c mut Core<'a>,
    pub world: &'a World,
    pub module: &'a UserModule,
    pub types: Unifier,
    /// The innermost source expression.
    pub site: Site,
    pub locals: FxHashMap<LocalId, Var>,
    /// Source expressions that the checker named only to share them.
    pub shared: FxHashMap<LocalId, &'a Code>,
    /// The local variables that the source names.
    pub written: FxHashMap<LocalId, &'a LocalVariable>,
    placement: Placement<'a>,
    /// The declarations of pattern synonyms. All the code that is written for one has its id.
    synonyms: Vec<&'a Decl>,
    /// The local variables, innermost last.
    scope: Vec<Var>,
    /// Every use of a variable so far.
    mentions: Vec<Var>,
    schemes: Vec<(Var, &'a Scheme)>,
    depth: u32,
    refusal: Option<Diagnostic>,
}

/// The top-level definitions of the module with this index.
pub(super) fn lower(core: &mut Core, index: usize) -> Result<Vec<Definition>, Diagnostic> {
    let (world, module) = (core.world, &core.modules[index]);
    module.syntax.decls.iter().find_map(unmodelled).map_or(Ok(()), Err)?;
    let is_synonym = |decl: &&Decl| matches!(decl.kind, DeclKind::PatternSynonym(_));
    let first_variable = core.variables.len();
    let mut lowering = Lowering {
        world,
        module,
        types: Unifier::default(),
        site: Site { module: index, span: Span::default() },
        locals: FxHashMap::default(),
        shared: FxHashMap::default(),
        written: module.checked.facts.variables().iter().map(|it| (it.local, it)).collect(),
        placement: Placement::new(world, module, &core.annotations[index])?,
        synonyms: module.syntax.decls.iter().filter(is_synonym).collect(),
        scope: Vec::new(),
        mentions: Vec::new(),
        schemes: Vec::new(),
        depth: 0,
        refusal: None,
        core,
    };
    let bindings = module.checked.bindings.iter();
    let declared: Vec<_> = bindings.filter_map(|it| Some((lowering.declare(it)?, it))).collect();
    let define = |(var, binding)| lowering.define_global(var, binding);
    let mut definitions: Vec<Definition> = declared.into_iter().map(define).collect();

    let Lowering { core, types, schemes, refusal, .. } = lowering;
    refusal.map_or(Ok(()), Err)?;
    for definition in &mut definitions {
        definition.body.change_types(&|ty| *ty = types.resolve(ty));
    }
    for variable in &mut core.variables[first_variable..] {
        variable.ty = types.resolve(&variable.ty);
    }
    schemes.into_iter().for_each(|(var, scheme)| core.variables[var.0].generalise(scheme));
    Ok(definitions)
}

/// Refuses a declaration by which values or code could pass unseen from one type to another.
fn unmodelled(decl: &Decl) -> Option<Diagnostic> {
    let is_via = |strategy: &Option<Strategy>| matches!(strategy, Some(Strategy::Via(_)));
    let feature = match &decl.kind {
        DeclKind::Class(class) => return class.body.iter().find_map(unmodelled),
        DeclKind::Instance(instance) => return instance.body.iter().find_map(unmodelled),
        DeclKind::Family(_) | DeclKind::TypeInstance(..) => "type and data families",
        DeclKind::Data(data) if data.instance.is_some() => "type and data families",
        DeclKind::Data(data) if data.deriving.iter().any(|it| is_via(&it.strategy)) => {
            "`deriving via`"
        }
        DeclKind::Deriving(strategy, _) if is_via(strategy) => "`deriving via`",
        DeclKind::DefaultSignature(_) => "default signatures",
        DeclKind::Splice => "Template Haskell",
        _ => return None,
    };
    Some(Diagnostic::unsupported(decl.span, &format!("verifying {feature}")))
}

impl Variable<'_> {
    /// Reads its polymorphism off its scheme, in terms of the types in its body.
    fn generalise(&mut self, scheme: &Scheme) {
        let mut found = Substitution::default();
        found.extend_for(&scheme.variables, &scheme.ty, &self.ty);
        let id = |(_, ty): (u32, &Type)| if let Type::Var(id, _) = ty { Some(*id) } else { None };
        self.generic = found.iter().filter_map(id).collect();
        self.generic.sort_unstable();
        self.context = scheme.context.iter().map(|it| found.apply_to_predicate(it)).collect();
    }
}

impl<'a> Lowering<'_, 'a> {
    /// The variable for a binding, unless it is one that the checker made and cannot go wrong.
    fn declare(&mut self, binding: &Binding) -> Option<Var> {
        let global = self.world.global(binding.global);
        let is_missing = matches!(&binding.body, Code::App(function, _) if **function == Code::Global(known::MISSING_METHOD));
        let is_method = match global.kind {
            GlobalKind::Value if matches!(binding.body, Code::Foreign { .. }) => return None,
            GlobalKind::Value | GlobalKind::Pattern | GlobalKind::Matcher { .. } => false,
            GlobalKind::Default(_) => true,
            GlobalKind::Member { .. } if !global.generated || is_missing => true,
            _ => return None,
        };
        let ident = self.placement.top_level(&global.name).filter(|_| !is_method);
        let name = if ident.is_some() || is_method { global.name.clone() } else { Name::default() };
        let var = self.fresh(name, ident.unwrap_or(global.span));
        // A file with neither a header nor a `main` is a library of all that it defines.
        let exports_all =
            self.module.syntax.name.is_none() && self.placement.top_level("main").is_none();
        let export = self.world.module(self.module.id).exports.values.get(&global.name);
        let is_exported = exports_all || export == Some(&Value::Global(binding.global));
        let is_synonym = self.synonyms.iter().any(|decl| decl.span.contains(global.span));
        let variable = &mut self.core.variables[var.0];
        variable.top_level = true;
        // A method or a part of a pattern synonym may be called with anything.
        variable.exported = is_method || is_synonym || ident.is_some() && is_exported;
        if !is_method {
            self.core.globals.insert(binding.global, var);
            self.schemes.push((var, &global.scheme));
        }
        Some(var)
    }

    fn define_global(&mut self, var: Var, binding: &'a Binding) -> Definition {
        self.site.span = self.world.global(binding.global).span;
        self.define(var, &binding.body)
    }

    /// Consecutive groups are sorted anew, since an annotation may mention what its code does not.
    pub(super) fn groups(&mut self, groups: &[&'a hfl_types::Group]) -> Vec<Group> {
        let mut declared = Vec::new();
        for (local, code) in groups.iter().flat_map(|group| &group.bindings) {
            let written = self.written.get(local).copied();
            if written.is_none()
                && matches!(code, Code::At(..))
                && !groups.iter().any(|it| it.recursive)
            {
                self.shared.insert(*local, code);
                continue;
            }
            let var = self.bind(*local);
            self.schemes.extend(written.map(|it| (var, &it.scheme)));
            declared.push((var, code));
        }
        let definitions = declared.into_iter().map(|(var, code)| self.define(var, code)).collect();
        self.core.group(definitions)
    }

    pub(super) fn define(&mut self, var: Var, code: &'a Code) -> Definition {
        let start = self.mentions.len();
        let Variable { notes, ty, .. } = self.core.variable(var);
        let (signature, ty) = (notes.signature, ty.clone());
        if let Some(signature) = signature {
            let mut note = |name: &Name| self.note_annotated(var, name);
            signature.ty.names(&mut note);
            signature.metric.iter().for_each(|part| part.names(&mut note));
        }
        let body = self.expr(code, &ty);
        let variable = &mut self.core.variables[var.0];
        variable.ty = body.ty.clone();
        if let Kind::Lambda(parameters, _) = &body.kind {
            variable.arity = parameters.len();
        }
        let mut mentions = self.mentions.split_off(start);
        mentions.sort_unstable();
        mentions.dedup();
        self.mentions.extend(&mentions);
        Definition { var, body, mentions }
    }

    /// Notes that the annotation of `owner` has this name in it.
    fn note_annotated(&mut self, owner: Var, name: &Name) {
        let local = self.scope.iter().copied().rfind(|&var| self.core.variable(var).name == *name);
        let top_level =
            || match self.module.checked.lookup(self.world, &QualifiedName::plain(name.clone())) {
                Some(Value::Global(global)) => self.core.defining(global),
                _ => None,
            };
        let is_code = |&var: &Var| {
            let notes = self.core.variable(var).notes;
            var != owner && !notes.measure && !notes.inline
        };
        let found = local.or_else(top_level).filter(is_code);
        self.mentions.extend(found);
    }

    /// A node's type, with variables that no other module or library scheme has.
    pub(super) fn type_of(&self, node: NodeId) -> Option<Type> {
        self.synonyms.iter().all(|decl| decl.id != node).then_some(())?;
        let first = (self.site.module as u32 + 1) << 19;
        Some(
            self.module
                .checked
                .facts
                .type_of(node)?
                .replace(&|id| Some(Type::variable(first + id))),
        )
    }

    pub(super) fn span_of(&self, node: NodeId) -> Span {
        self.module.span(node).unwrap_or(self.site.span)
    }

    /// Gives up on the module, and gives something to go on with.
    pub(super) fn refuse(&mut self) -> Kind {
        let span = self.site.span;
        self.refusal
            .get_or_insert_with(|| Diagnostic::unsupported(span, "verifying this construct"));
        Kind::List(Vec::new())
    }

    /// Lowers code that has the type `ty`, of which parts may still be unknown.
    pub(super) fn expr(&mut self, code: &'a Code, ty: &Type) -> Expr {
        if self.depth == MOST_NESTING {
            let message =
                format!("an expression to verify may nest only {MOST_NESTING} levels deep");
            self.refusal.get_or_insert(Diagnostic::new(
                Class::Limit,
                "too-deep",
                self.site.span,
                message,
            ));
            return self.here(Kind::List(Vec::new()), ty);
        }
        let (site, scope) = (self.site, self.scope.len());
        self.depth += 1;
        let lowered = self.form(code, ty);
        self.depth -= 1;
        self.site = site;
        self.scope.truncate(scope);
        lowered
    }

    pub(super) fn here(&self, kind: Kind, ty: &Type) -> Expr {
        Expr { span: self.site.span, ty: ty.clone(), kind }
    }

    fn fresh(&mut self, name: Name, span: Span) -> Var {
        let notes = if name.is_empty() { Default::default() } else { self.placement.notes(span) };
        self.core.variables.push(Variable {
            name,
            site: Site { span, ..self.site },
            ty: self.types.fresh(),
            generic: Vec::new(),
            context: Vec::new(),
            top_level: false,
            exported: false,
            recursive: false,
            arity: 0,
            notes,
        });
        Var(self.core.variables.len() - 1)
    }

    pub(super) fn temporary(&mut self, ty: &Type) -> Var {
        let var = self.fresh(Name::default(), self.site.span);
        self.core.variables[var.0].ty = ty.clone();
        var
    }

    /// Brings a variable of the checker's into scope.
    pub(super) fn bind(&mut self, local: LocalId) -> Var {
        let var = match self.written.get(&local) {
            Some(written) => self.fresh(written.name.clone(), written.span),
            None => self.fresh(Name::default(), self.site.span),
        };
        self.locals.insert(local, var);
        self.scope.push(var);
        var
    }

    pub(super) fn variable_type(&self, var: Var) -> Type {
        self.core.variable(var).ty.clone()
    }

    pub(super) fn mention(&mut self, var: Var, ty: &Type) -> Expr {
        self.mentions.push(var);
        self.here(Kind::Var(var), ty)
    }
}
