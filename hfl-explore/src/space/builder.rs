//! Finding the makers of each type that a test needs.

use hfl_load::Program;
use hfl_types::{
    Binding, ConId, Expr, GlobalId, Literal, LocalId, Substitution, TyConId, Type, Value, World,
    known,
};
use rustc_hash::FxHashMap;

use super::{
    Constants, Form, Maker, Purpose, Scalar, Sort, SortId, Space, Spelling, Twin, Wrapper,
};
use crate::typing::{self, Instantiation};

/// Types past these limits get no makers, which ends polymorphic recursion.
const TYPE_SIZE_LIMIT: usize = 24;
const SORT_LIMIT: usize = 600;

pub(crate) struct Builder<'a> {
    pub world: &'a World,
    pub twin: Option<&'a Twin>,
    /// The user's functions that may build arguments.
    functions: Vec<GlobalId>,
    /// Whether a type with a QuickCheck generator of its own takes its values from that.
    pub respects_generators: bool,
    index: FxHashMap<Type, SortId>,
    /// Sorts whose makers are yet to be found.
    pending: Vec<SortId>,
    space: Space,
}

impl<'a> Builder<'a> {
    pub fn new(
        program: &'a Program,
        twin: Option<&'a Twin>,
        functions: Vec<GlobalId>,
        constants: Constants,
    ) -> Self {
        Builder {
            world: program.world(),
            twin,
            functions,
            respects_generators: false,
            index: FxHashMap::default(),
            pending: Vec::new(),
            space: Space { sorts: Vec::new(), helpers: Vec::new(), constants },
        }
    }

    pub fn finish(mut self) -> Space {
        while !self.pending.is_empty() {
            for id in std::mem::take(&mut self.pending) {
                self.find_makers(id);
            }
        }
        self.space.find_plainest_values();
        self.space
    }

    pub fn sort(&mut self, ty: &Type) -> SortId {
        if let Some(&id) = self.index.get(ty) {
            return id;
        }
        let scalar = match ty.head() {
            Some(known::INT | known::INTEGER) => Some(Scalar::Whole),
            Some(known::DOUBLE) => Some(Scalar::Real),
            Some(known::CHAR) => Some(Scalar::Letter),
            _ => None,
        };
        let id = self.add_sort(ty, scalar, Vec::new());
        self.index.insert(ty.clone(), id);
        if scalar.is_none()
            && ty.parts().count() <= TYPE_SIZE_LIMIT
            && self.index.len() <= SORT_LIMIT
        {
            self.pending.push(id);
        }
        id
    }

    /// A sort of its own for the calls of one function.
    pub fn calls(&mut self, ty: &Type, makers: Vec<Maker>) -> SortId {
        self.add_sort(
            ty,
            None,
            makers.into_iter().map(|maker| Maker { cost: 0, ..maker }).collect(),
        )
    }

    fn add_sort(&mut self, ty: &Type, scalar: Option<Scalar>, makers: Vec<Maker>) -> SortId {
        self.space.sorts.push(Sort {
            ty: ty.clone(),
            scalar,
            makers,
            is_abstract: false,
            least: None,
        });
        SortId(self.space.sorts.len() as u32 - 1)
    }

    /// Makes some code a global that a machine can be given.
    pub fn helper(&mut self, body: Expr, locals: u32) -> GlobalId {
        let global = GlobalId((self.world.global_count() + self.space.helpers.len()) as u32);
        self.space.helpers.push(Binding { global, body, locals });
        global
    }

    pub fn library(&self, module: &str, name: &str) -> GlobalId {
        self.world.library_global(module, name).expect("the libraries define it")
    }

    fn find_makers(&mut self, id: SortId) {
        let ty = self.space[id].ty.clone();
        let Some(head) = ty.head() else { return };
        let is_users = !self.world.module(self.world.tycon(head).module).library;
        let mut makers = match ty.as_function() {
            Some((from, to)) => self.lambdas(&ty, from, to),
            None if is_users => self.constructors(&ty, head),
            None => self.library_makers(&ty, head),
        };
        if ty == Type::list(Type::constant(known::CHAR)) {
            makers.extend(self.strings(&ty));
        }
        if head == known::LIST && self.twin.is_some() {
            let cycle = self.giving(self.library("Prelude", "cycle"), 1, &ty);
            makers.extend(cycle.map(|maker| Maker { purpose: Purpose::Endless, ..maker }));
        }
        let is_abstract = is_users && makers.is_empty();
        if let Some(generator) = self.respects_generators.then(|| self.generator(&ty)).flatten() {
            makers.iter_mut().for_each(|maker| maker.purpose = Purpose::Description);
            makers.push(generator);
        } else {
            let is_enumeration =
                !makers.is_empty() && makers.iter().all(|maker| maker.arguments.is_empty());
            let purpose = if is_abstract { Purpose::Basic } else { Purpose::Shortcut };
            let calls = if is_enumeration { Vec::new() } else { self.calls_giving(&ty) };
            makers.extend(calls.into_iter().map(|maker| Maker { purpose, ..maker }));
            self.space.sorts[id.0 as usize].is_abstract = is_abstract;
        }
        self.space.sorts[id.0 as usize].makers = makers;
    }

    /// A maker that runs the same code, at this type, in the module and in the reference.
    /// `code` gets the value and the type as each of them has it.
    pub fn maker(
        &mut self,
        value: Value,
        (arguments, ty): (&[&Type], &Type),
        code: impl Fn(&mut Self, Value, &Type) -> Option<Form>,
    ) -> Option<Maker> {
        let own = code(self, value, ty)?;
        let other = match self.twin {
            Some(twin) => code(self, twin.value(self.world, value)?, &twin.ty(ty)?)?,
            None => own.clone(),
        };
        Some(self.plain_maker([own, other], arguments, Spelling::Name(value)))
    }

    pub fn plain_maker(
        &mut self,
        forms: [Form; 2],
        arguments: &[&Type],
        spelling: Spelling,
    ) -> Maker {
        let cost = u32::from(!arguments.is_empty() && forms[0] != Form::Same);
        let arguments = arguments.iter().map(|argument| self.sort(argument)).collect();
        Maker { forms, arguments, spelling, purpose: Purpose::Basic, cost }
    }

    /// A variable or constructor at exactly this type.
    pub fn instance(&self, value: Value, ty: &Type) -> Option<Expr> {
        let (scheme, code) = match value {
            Value::Global(global) => (&self.world.global(global).scheme, Expr::Global(global)),
            Value::Con(con) => (&self.world.con(con).scheme, Expr::Con(con)),
        };
        let fixed = Substitution::matching(&scheme.ty, ty)?;
        Some(typing::instantiations(self.world, scheme, fixed).next()?.of(code))
    }

    /// The maker that calls a value of this type with its first `arity` arguments.
    pub fn caller(&mut self, value: Value, ty: &Type, arity: usize) -> Option<Maker> {
        self.maker(value, (&ty.uncurried().0[..arity], ty), |this, value, ty| {
            let code = this.instance(value, ty)?;
            Some(match value {
                Value::Con(con) if this.world.con(con).newtype => Form::Same,
                Value::Con(con) if is_plain(this.world, con) => Form::Con(con),
                _ => Form::Helper(this.helper(code, 0)),
            })
        })
    }

    /// The constructors that the type's own module exports, or all of them if it keeps the type to itself too.
    fn constructors(&mut self, ty: &Type, head: TyConId) -> Vec<Maker> {
        let (world, tycon) = (self.world, self.world.tycon(head));
        let module = world.module(tycon.module);
        let is_exported =
            |con| module.exports.values.get(&world.con(con).name) == Some(&Value::Con(con));
        let visible = tycon.constructors().filter(|&con| module.name == "Main" || is_exported(con));
        visible.filter_map(|con| self.constructor(con, ty)).collect()
    }

    pub(super) fn constructor(&mut self, id: ConId, ty: &Type) -> Option<Maker> {
        let con = self.world.con(id);
        let fixed = Substitution::matching(con.scheme.ty.uncurried().1, ty)?;
        let Instantiation { ty, .. } =
            typing::instantiations(self.world, &con.scheme, fixed).next()?;
        self.caller(Value::Con(id), &ty, con.fields.len())
    }

    /// Calls of the user's functions that give this type, at once or inside a `Just` or a `Right`.
    fn calls_giving(&mut self, ty: &Type) -> Vec<Maker> {
        let mut makers = Vec::new();
        for function in self.functions.clone() {
            for wrapper in [None, Some(Wrapper::Just), Some(Wrapper::Right)] {
                makers.extend(self.call_giving(function, wrapper, ty));
            }
        }
        makers
    }

    fn call_giving(
        &mut self,
        function: GlobalId,
        wrapper: Option<Wrapper>,
        ty: &Type,
    ) -> Option<Maker> {
        let world = self.world;
        let declared = &world.global(function).scheme.ty;
        let (parameters, result) = declared.uncurried();
        let inner = match (wrapper, result.head().map(|head| world.tycon(head).name.as_str())) {
            (None, _) => result,
            (Some(Wrapper::Just), Some("Maybe")) | (Some(Wrapper::Right), Some("Either")) => {
                result.arguments().last()?
            }
            _ => return None,
        };
        // A function that can give any type, or any list, knows nothing about this one.
        inner.head().filter(|_| is_particular(world, inner))?;
        let scheme = &world.global(function).scheme;
        let at =
            typing::instantiations(world, scheme, Substitution::matching(inner, ty)?).next()?;
        let value = Value::Global(function);
        let Some(wrapper) = wrapper else {
            return self
                .caller(value, &at.ty, parameters.len())
                .map(|maker| Maker { cost: 1, ..maker });
        };
        let maker = self.maker(
            value,
            (&at.ty.uncurried().0[..parameters.len()], &at.ty),
            |this, value, ty| {
                let locals: Vec<LocalId> = (0..parameters.len() as u32).map(LocalId).collect();
                let result =
                    this.instance(value, ty)?.apply(locals.iter().copied().map(Expr::Local));
                let unwrapped = match wrapper {
                    Wrapper::Just => Expr::call(this.library("Data.Maybe", "fromJust"), [result]),
                    Wrapper::Right => {
                        let undefined = Expr::Global(this.library("Prelude", "undefined"));
                        Expr::call(this.library("Data.Either", "fromRight"), [undefined, result])
                    }
                };
                let body = if locals.is_empty() {
                    unwrapped
                } else {
                    Expr::Lam(locals, Box::new(unwrapped))
                };
                Some(Form::Helper(this.helper(body, parameters.len() as u32)))
            },
        )?;
        Some(Maker { spelling: Spelling::Unwrapped(value, wrapper), cost: 2, ..maker })
    }

    /// Each ready-made text alone, and as the start of a longer one.
    fn strings(&mut self, ty: &Type) -> Vec<Maker> {
        let (append, mut makers) = (self.library("Prelude", "++"), Vec::new());
        for text in self.space.constants.strings.clone() {
            let literal = Expr::Lit(Literal::String(text.chars().map(u32::from).collect()));
            let start = Expr::call(append, [literal.clone()]);
            for (code, arguments) in [(literal, &[][..]), (start, &[ty])] {
                let form = Form::Helper(self.helper(code, 0));
                let maker =
                    self.plain_maker([form.clone(), form], arguments, Spelling::Text(text.clone()));
                makers.push(Maker { cost: 3 + maker.cost, ..maker });
            }
        }
        makers
    }

    /// Functions to pass as arguments: constant ones, the identity, and tables of exceptions to those.
    fn lambdas(&mut self, ty: &Type, from: &Type, to: &Type) -> Vec<Maker> {
        let mut lambda = |module, name, arguments: &[&Type], spelling| {
            let whole = arguments
                .iter()
                .rfold(ty.clone(), |ty, &argument| Type::function(argument.clone(), ty));
            let maker =
                self.caller(Value::Global(self.library(module, name)), &whole, arguments.len())?;
            Some(Maker { spelling, cost: 1, ..maker })
        };
        let makers = [
            lambda("Prelude", "const", &[to], Spelling::Constant),
            lambda("Prelude", "id", &[], Spelling::Identity),
            lambda("Hfl.Explore", "step", &[from, to, ty], Spelling::Step),
        ];
        makers.into_iter().flatten().collect()
    }
}

fn is_plain(world: &World, con: ConId) -> bool {
    let con = world.con(con);
    con.dictionaries() == 0 && con.fields.iter().all(|field| !field.strict)
}

/// Whether a type has no variables, or names one of the user's types.
fn is_particular(world: &World, ty: &Type) -> bool {
    let is_users = ty.head().is_some_and(|head| !world.module(world.tycon(head).module).library);
    is_users
        || *ty == typing::ground(ty)
        || ty.arguments().iter().any(|part| is_particular(world, part))
}
