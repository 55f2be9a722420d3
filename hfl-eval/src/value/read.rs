//! From the heap to a [`Value`], evaluating nothing.
//!
//! Newtypes are not there at run time, so the type fills them in as far as it is known.

use hfl_compile::bytecode::{Kind, Word};
use hfl_types::{Con, ConId, Substitution, Type, World, known};

use super::Value;
use crate::machine::CUT_OFF;
use crate::{Handle, Machine, Stop, View};

/// Values nest no deeper, so that walking one cannot overflow the stack.
const DEEPEST: usize = 200;

impl Machine {
    /// Some `room` parts of a value of a type, as far as it has been evaluated.
    pub fn snapshot(&self, value: Handle, ty: Option<&Type>, room: usize) -> Value {
        let mut reader = Reader { machine: self, world: self.code().world(), room, depth: 0 };
        reader.value(self.word(value), ty)
    }

    /// Evaluates some `room` parts of a value. A part that throws stays as it is.
    pub fn force_deeply(&mut self, value: Handle, room: usize) -> Result<(), Stop> {
        let mut pending = vec![value];
        for _ in 0..room {
            let Some(next) = pending.pop() else { break };
            match self.view(next) {
                Ok(View::Con(_, fields)) => pending.extend(fields.into_iter().rev()),
                Ok(View::Opaque) => {
                    let slots = self.heap.read_slots(Kind::Array, self.word(next));
                    let slots = slots.unwrap_or_default().take(room).rev();
                    pending.extend(slots.map(|slot| self.hold(self.heap.get(slot))));
                }
                Ok(_) | Err(Stop::Exception(_)) => {}
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }
}

struct Reader<'m> {
    machine: &'m Machine,
    world: &'m World,
    room: usize,
    depth: usize,
}

impl Reader<'_> {
    fn value(&mut self, value: Word, ty: Option<&Type>) -> Value {
        if self.room == 0 || self.depth == DEEPEST {
            return Value::Omitted;
        }
        self.room -= 1;
        self.depth += 1;
        let value = self.machine.heap.resolve(value);
        let read = if value.is_thunk() { self.thunk(value) } else { self.evaluated(value, ty) };
        self.depth -= 1;
        read
    }

    fn thunk(&self, thunk: Word) -> Value {
        match self.machine.heap.get(thunk.address()) {
            state if state.is(Kind::Failed) => Value::Crashed,
            state if state.is(Kind::Blackhole) => Value::Running,
            state if state.is(Kind::Hole) && state.payload() == CUT_OFF => Value::Omitted,
            _ => Value::Unevaluated,
        }
    }

    fn evaluated(&mut self, value: Word, ty: Option<&Type>) -> Value {
        let heap = &self.machine.heap;
        let only_con = ty.and_then(|ty| self.world.tycon(ty.head()?).constructors().next());
        if let Some(con) = only_con.map(|id| self.world.con(id)).filter(|con| con.newtype) {
            self.newtype(value, con, ty)
        } else if let Some(con) = self.constructor(value) {
            self.data(value, con, ty)
        } else if let Ok(integer) = heap.read_integer(value) {
            Value::Integer(integer.to_string())
        } else if let Ok(double) = heap.read_double(value) {
            Value::Double(double)
        } else if let Ok(code) = heap.read_char(value) {
            Value::Char(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
        } else if value.is_function() {
            self.function(value, ty)
        } else {
            Value::Opaque("mutable")
        }
    }

    fn constructor<'w>(&self, value: Word) -> Option<&'w Con>
    where
        Self: 'w,
    {
        let is_declared = value.is_con() && (value.id() as usize) < self.world.con_count();
        is_declared.then(|| self.world.con(ConId(value.id())))
    }

    fn function(&mut self, function: Word, ty: Option<&Type>) -> Value {
        let Some(applications) = self.machine.applications(function) else {
            return Value::Opaque("function");
        };
        let (from, to) = ty.and_then(Type::as_function).unzip();
        let mut pairs = Vec::new();
        for (argument, result) in applications {
            let pair = (self.value(argument, from), self.value(result, to));
            if !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
        Value::Function(pairs)
    }

    /// The name of a bundled type. A user's own `Map` is nothing special.
    fn library_type<'c>(&'c self, con: &Con) -> Option<(&'c str, &'c str)> {
        let tycon = self.world.tycon(con.tycon);
        let module = self.world.module(tycon.module);
        module.library.then_some((module.name.as_str(), tycon.name.as_str()))
    }

    fn newtype(&mut self, value: Word, con: &Con, ty: Option<&Type>) -> Value {
        let (module, name) = self.library_type(con).unwrap_or_default();
        let is_abstract = module.starts_with("Hfl.") && !module.ends_with("Monoid")
            || matches!(module, "Data.Int" | "Data.Word" | "Data.Text.Lazy");
        let name = name.to_owned();
        if matches!(&*name, "IO" | "ST") {
            return Value::Opaque("action");
        }
        self.room += 1;
        let inner = self.value(value, field_types(con, ty).first().and_then(Option::as_ref));
        match (&*name, inner) {
            ("Float", Value::Double(wide)) => {
                Value::Double((wide as f32).to_string().parse().unwrap_or(wide))
            }
            ("Set", Value::Constructor(_, mut pairs)) if !pairs.is_empty() => {
                from_list(map_items(pairs.remove(0), |pair| match pair {
                    Value::Tuple(mut pair) if !pair.is_empty() => pair.remove(0),
                    other => other,
                }))
            }
            ("Text", Value::Constructor(_, mut text)) if !text.is_empty() => text.remove(0),
            (name, inner) if is_abstract && name != "Down" => inner,
            (_, inner) => built(con, vec![inner]),
        }
    }

    fn data(&mut self, value: Word, con: &Con, ty: Option<&Type>) -> Value {
        let fields: Vec<Word> = self.machine.heap.fields(value).skip(con.dictionaries()).collect();
        let [first, second] = [0, 1].map(|index| ty.and_then(|ty| ty.arguments().get(index)));
        match (self.library_type(con), &fields[..]) {
            _ if con.tycon == known::LIST => self.list(value, first),
            (Some(("Hfl.Base.Tree", "Map")), _) => {
                let mut entries = Vec::new();
                self.entries(value, [first, second], &mut entries);
                from_list(self.cut_list(entries))
            }
            (Some((_, "Seq")), _) => {
                let mut items = Vec::new();
                self.leaves(value, first, &mut items);
                from_list(self.cut_list(items))
            }
            (Some((_, "Slice")), &[slots, start, length]) => {
                let (start, length) = (start.as_int() as usize, length.as_int() as usize);
                from_list(self.slots(slots, start, length, first))
            }
            (Some((_, "Array")), &[bounds, slots]) => {
                let parts =
                    vec![self.value(bounds, None), self.slots(slots, 0, usize::MAX, second)];
                Value::Constructor("listArray".into(), parts)
            }
            _ => {
                let typed = fields.into_iter().zip(field_types(con, ty));
                built(con, typed.map(|(field, ty)| self.value(field, ty.as_ref())).collect())
            }
        }
    }

    fn list(&mut self, mut rest: Word, element: Option<&Type>) -> Value {
        let mut items = Vec::new();
        while let Some((head, tail)) = self.machine.heap.uncons(rest).filter(|_| self.room > 0) {
            items.push(self.value(head, element));
            rest = tail;
        }
        if rest == Word::con(known::NIL, 0) {
            return whole_list(items, element);
        }
        let rest = if rest.is_thunk() { self.thunk(rest) } else { Value::Omitted };
        Value::List(items, Some(Box::new(rest)))
    }

    /// A list of some items, which ends in `…` if the room ran out.
    fn cut_list(&self, items: Vec<Value>) -> Value {
        Value::List(items, (self.room == 0).then(|| Box::new(Value::Omitted)))
    }

    fn slots(&mut self, array: Word, start: usize, length: usize, ty: Option<&Type>) -> Value {
        let heap = &self.machine.heap;
        let slots =
            heap.read_slots(Kind::Array, array).unwrap_or_default().skip(start).take(length);
        let mut items = Vec::new();
        for slot in slots {
            if self.room == 0 {
                return self.cut_list(items);
            }
            items.push(self.value(heap.get(slot), ty));
        }
        whole_list(items, ty)
    }

    fn entries(&mut self, tree: Word, types: [Option<&Type>; 2], entries: &mut Vec<Value>) {
        let fields: Vec<Word> = self.machine.heap.fields(tree).collect();
        if tree.is_thunk() {
            entries.push(Value::Omitted);
        }
        let ([_, key, value, left, right], 1..) = (&fields[..], self.room) else { return };
        self.entries(*left, types, entries);
        if self.room > 0 {
            entries
                .push(Value::Tuple(vec![self.value(*key, types[0]), self.value(*value, types[1])]));
            self.entries(*right, types, entries);
        }
    }

    /// The elements of a finger tree, which are what its `One`s hold.
    fn leaves(&mut self, tree: Word, ty: Option<&Type>, items: &mut Vec<Value>) {
        let fields: Vec<Word> = self.machine.heap.fields(tree).collect();
        match self.constructor(tree) {
            _ if self.room == 0 => {}
            Some(con) if con.name == "One" => items.push(self.value(fields[0], ty)),
            None if tree.is_thunk() => items.push(Value::Omitted),
            _ => fields.into_iter().for_each(|field| self.leaves(field, ty, items)),
        }
    }
}

/// The types of a constructor's fields in a value of some type.
fn field_types(con: &Con, ty: Option<&Type>) -> Vec<Option<Type>> {
    let (fields, result) = con.scheme.ty.uncurried();
    let known = ty.and_then(|ty| Substitution::matching(result, ty)).unwrap_or_default();
    let typed = fields.into_iter().map(|field| Some(known.apply(field)));
    typed.chain(std::iter::repeat(None)).take(con.fields.len()).collect()
}

fn built(con: &Con, fields: Vec<Value>) -> Value {
    let labels: Vec<String> = con.labels().map(|(_, label)| label.to_string()).collect();
    match con.name.as_str() {
        ":%" => Value::Constructor("%".into(), fields),
        name if name.starts_with('(') => Value::Tuple(fields),
        name if labels.is_empty() || con.newtype => Value::Constructor(name.into(), fields),
        name => Value::Record(name.into(), labels.into_iter().zip(fields).collect()),
    }
}

fn whole_list(items: Vec<Value>, element: Option<&Type>) -> Value {
    let letter = |item: &Value| if let Value::Char(letter) = item { Some(*letter) } else { None };
    let may_be_text = !items.is_empty() || element.and_then(Type::head) == Some(known::CHAR);
    let text = items.iter().map(letter).collect::<Option<String>>().filter(|_| may_be_text);
    text.map_or(Value::List(items, None), Value::String)
}

fn from_list(list: Value) -> Value {
    Value::Constructor("fromList".into(), vec![list])
}

fn map_items(list: Value, change: impl Fn(Value) -> Value) -> Value {
    let Value::List(items, rest) = list else { return list };
    Value::List(items.into_iter().map(change).collect(), rest)
}
