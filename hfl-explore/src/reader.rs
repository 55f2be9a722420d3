//! Turning values back into terms.

use hfl_eval::{Handle, Machine, View};
use hfl_types::Value;

use crate::space::{Choice, Term};
use crate::space::{Form, Purpose, SortId, Space, Spelling};

/// What was never evaluated is left open.
pub(crate) struct Reader<'a> {
    machine: &'a mut Machine,
    space: &'a Space,
    describes: bool,
    /// How many more parts may be read, since a value can be huge or cyclic.
    room: usize,
    /// The number of the hole behind each open part so far, if it is one.
    pub holes: Vec<Option<u32>>,
}

impl<'a> Reader<'a> {
    pub fn new(machine: &'a mut Machine, space: &'a Space, describes: bool) -> Self {
        Reader { machine, space, describes, room: 1000, holes: Vec::new() }
    }

    pub fn term(&mut self, sort: SortId, value: Handle) -> Option<Term> {
        self.room = self.room.checked_sub(1)?;
        let (con, fields) = match (self.machine.peek(value), self.space[sort].scalar) {
            (view @ (View::Thunk | View::Hole(_)), _) => {
                self.holes.push(if let View::Hole(number) = view { Some(number) } else { None });
                return Some(Term::open(sort));
            }
            (View::Integer(number), Some(_)) => {
                return Some(Term::new(sort, number.try_into().ok()?, []));
            }
            (View::Double(number), Some(_)) => {
                return Some(Term::new(sort, number.to_bits() as Choice, []));
            }
            (View::Char(code), Some(_)) => return Some(Term::new(sort, code.into(), [])),
            (View::Con(con, fields), _) => (Some(Value::Con(con)), fields),
            _ => (None, Vec::new()),
        };
        let space = self.space;
        let descriptions = space.makers(sort, Purpose::Description).filter(|_| self.describes);
        let (choice, maker) = space.makers(sort, Purpose::Basic).chain(descriptions).find(|(_, maker)| {
            let builds = matches!(maker.spelling, Spelling::Name(it) | Spelling::Qualified(it, _) if Some(it) == con);
            builds || maker.forms[0] == Form::Same
        })?;
        let fields = if maker.forms[0] == Form::Same { vec![value] } else { fields };
        let fields = &fields[fields.len().checked_sub(maker.arguments.len())?..];
        let parts = maker
            .arguments
            .iter()
            .zip(fields)
            .map(|(&sort, &field)| hfl_syntax::with_stack(|| self.term(sort, field)));
        Some(Term::new(sort, choice, parts.collect::<Option<Vec<_>>>()?))
    }
}
