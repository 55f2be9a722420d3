//! The names that patterns and declarations introduce.

use super::{Decl, DeclKind, Expr, Ident, Pattern, PatternKind};
use crate::visit::Visit;

impl Pattern {
    /// The variables it binds, but for those of a record's `..`.
    pub fn variables(&self) -> Vec<Ident> {
        let mut variables = Variables(Vec::new());
        variables.visit_pattern(self);
        variables.0
    }
}

struct Variables(Vec<Ident>);

impl Visit<'_> for Variables {
    fn visit_pattern(&mut self, pattern: &Pattern) {
        match &pattern.kind {
            PatternKind::Var(name) => self.0.push(Ident { name: name.clone(), span: pattern.span }),
            PatternKind::As(name, _) => self.0.push(name.clone()),
            _ => {}
        }
        self.walk_pattern(pattern);
    }

    fn visit_expr(&mut self, _view: &Expr) {}
}

impl Decl {
    /// The variables, methods, constructors and fields that it introduces.
    pub fn defined_values(&self) -> Vec<Ident> {
        match &self.kind {
            DeclKind::Function(function) => vec![function.name.clone()],
            DeclKind::Foreign(foreign) => vec![foreign.name.clone()],
            DeclKind::Pattern(pattern, _) => pattern.variables(),
            DeclKind::PatternSynonym(synonym) => {
                let fields = synonym.parameters.iter().filter(|_| synonym.is_record);
                fields.chain([&synonym.name]).cloned().collect()
            }
            DeclKind::Data(data) => (data.constructors.iter())
                .flat_map(|it| it.fields.iter().flat_map(|field| &field.name).chain([&it.name]))
                .cloned()
                .collect(),
            DeclKind::Class(class) => (class.body.iter())
                .flat_map(|member| match &member.kind {
                    DeclKind::Signature(signature) => signature.names.clone(),
                    _ => Vec::new(),
                })
                .collect(),
            _ => Vec::new(),
        }
    }
}
