//! Which library functions and instances are known never to crash. All others may.

use std::sync::LazyLock;

use hfl_types::{
    Definition, GlobalId, GlobalKind, Instance, Predicate, Substitution, Type, World, known,
};
use rustc_hash::FxHashMap;

/// Instances that nest more deeply than this are not followed.
const MOST_CONSTRAINTS: usize = 200;

/// For each word before a colon, the words after it.
type Table = FxHashMap<&'static str, Vec<&'static str>>;

static FUNCTIONS: LazyLock<Table> = LazyLock::new(|| table(include_str!("total_functions.txt")));
static INSTANCES: LazyLock<Table> = LazyLock::new(|| table(include_str!("total_instances.txt")));

/// Reads paragraphs of the form `keys :` and then values. The first is a comment.
fn table(text: &'static str) -> Table {
    let mut table = Table::default();
    let mut lines = text.lines().skip_while(|line| !line.is_empty());
    while let Some(heading) = lines.find(|line| !line.is_empty()) {
        let values = lines.by_ref().take_while(|line| !line.is_empty());
        let values: Vec<&str> = values.flat_map(str::split_whitespace).collect();
        for key in heading.trim_end_matches(':').split_whitespace() {
            table.entry(key).or_default().extend(&values);
        }
    }
    table
}

/// Whether a function that has no equations in the program is total at these types.
pub fn is_total(world: &World, global: GlobalId, types: &Substitution) -> bool {
    let row = world.global(global);
    let is_listed = || {
        FUNCTIONS.iter().any(|(module, names)| {
            names.contains(&row.name.as_str())
                && world.library_global(module, &row.name) == Some(global)
        })
    };
    (is_checked_method(world, global, types) || is_listed())
        && has_total_instances(world, &row.scheme.context, types)
}

/// Whether a method's code at these types is the program's own, which is verified with it.
fn is_checked_method(world: &World, global: GlobalId, types: &Substitution) -> bool {
    let row = world.global(global);
    let GlobalKind::Method { index, .. } = row.kind else { return false };
    let is_written = |(id, _)| {
        let Instance { module, members, .. } = world.instance(id);
        !world.is_library(*module) && !world.global(members[index as usize]).generated
    };
    let class = types.apply_to_predicate(&row.scheme.context[0]);
    !world.is_library(row.module) || world.instances_for(&class).next().is_some_and(is_written)
}

/// Whether the methods that are listed as total are so in the instances behind a context.
pub fn has_total_instances(world: &World, context: &[Predicate], types: &Substitution) -> bool {
    let mut needed: Vec<Predicate> =
        context.iter().map(|it| types.apply_to_predicate(it)).collect();
    for next in 0..MOST_CONSTRAINTS {
        let Some(wanted) = needed.get(next) else { return true };
        let Some(more) = rests_on(world, wanted) else { return false };
        for predicate in more {
            if !needed.contains(&predicate) {
                needed.push(predicate);
            }
        }
    }
    false
}

/// The constraints whose instances decide whether this one's is total, unless it may not be.
fn rests_on(world: &World, wanted: &Predicate) -> Option<Vec<Predicate>> {
    let class = world.class(wanted.class);
    let Some((id, types)) = world.instances_for(wanted).next() else {
        let is_family = |ty: &Type| {
            ty.head()
                .is_some_and(|it| matches!(world.tycon(it).definition, Definition::Family { .. }))
        };
        // The caller chooses the instance, unless a family does. Most callers of `fail` choose `IO`.
        return (![known::MONAD_FAIL, known::HOLDS].contains(&wanted.class)
            && !wanted.arguments.iter().any(is_family))
        .then(Vec::new);
    };
    let instance = world.instance(id);
    let parameters: Substitution = (0..).zip(wanted.arguments.iter().cloned()).collect();
    let superclasses = class.superclasses.iter().map(|it| parameters.apply_to_predicate(it));
    let context = instance.context.iter().map(|it| types.apply_to_predicate(it));
    let mut more: Vec<Predicate> = superclasses.chain(context).collect();

    let listed = INSTANCES.get(world.class_name(wanted.class).as_str());
    let lists = |name: &str| listed.is_some_and(|types| types.contains(&name));
    let subject = wanted.arguments.last();
    if world.is_library(instance.module) {
        let tycon = subject.and_then(Type::head).map(|tycon| &world.tycon(tycon).name);
        return (lists("*") || tycon.is_some_and(|name| lists(name))).then_some(more);
    }
    let is_derived = instance.members.iter().all(|&member| world.global(member).generated);
    if let Some(inner) = subject.filter(|_| is_derived).and_then(|ty| unwrapped(world, ty)) {
        let mut through = wanted.clone();
        through.arguments.pop();
        through.arguments.push(inner);
        more.push(through);
    }
    Some(more)
}

/// What a newtype wraps, without the last arguments if the newtype lacks them.
fn unwrapped(world: &World, ty: &Type) -> Option<Type> {
    let con = world.con(world.tycon(ty.head()?).constructors().next()?);
    let (field, result) = con.scheme.ty.as_function().filter(|_| con.newtype)?;
    let missing = result.arguments().len().checked_sub(ty.arguments().len())?;
    let kept = field.arguments().len().checked_sub(missing)?;
    let types = Substitution::matching_all(result.arguments(), ty.arguments())?;
    Some(types.apply(&field.with_arguments(field.arguments()[..kept].to_vec())))
}
