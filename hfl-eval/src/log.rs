//! The log of calls that traced code writes, through `Hfl.Trace`.
//!
//! It keeps a bounded part of the tree of calls: when it is full, it gives up those furthest from
//! where it was asked to look. Runs repeat exactly, so any other part can be had by a replay.

use hfl_compile::bytecode::Word;

use crate::Handle;

/// The low bits of a ticket, which hold the place where a call names a function.
pub const SITE_BITS: u32 = 24;
/// The ticket of a call that is not kept, though one below it may be.
const PASSED_OVER: i64 = -1 << SITE_BITS;
/// The ticket of a call below which nothing is kept.
pub(crate) const IGNORED: i64 = -2 << SITE_BITS;
/// How many applications of one function are kept.
const APPLICATIONS: usize = 50;

/// The part of a run that a log is to keep.
#[derive(Clone, Debug)]
pub enum Focus {
    /// The calls below one, which is given by the [ordinals](Logged::ordinal) that lead to it.
    Below(Vec<u32>),
    /// The calls of these definitions, wherever they are, and those below them.
    CallsOf(Vec<u32>),
    /// The calls from this step on.
    After(u64),
}

/// One call.
#[derive(Clone, Debug, Default)]
pub struct Logged {
    /// The number that the tracer gave its definition, which is odd for a constant.
    pub definition: u32,
    /// The call whose code names the definition.
    pub parent: usize,
    /// The call whose code holds the definition, if that is local.
    pub owner: usize,
    /// Where the parent's code names it.
    pub site: u32,
    /// How many children its parent had before.
    pub ordinal: u32,
    /// The number that the tracer gave the result that it chose, of those in its clauses.
    pub choice: Option<u32>,
    /// A list of its result and its parameters. Absent if the call has been given up.
    pub values: Option<Handle>,
    /// The step at which it began.
    pub started: u64,
    /// How many children it has had, kept or not.
    pub children: u32,
    /// How far it is from the focus, going down or along.
    distance: u32,
    /// How many of the focus's ordinals lead to it, if it is on the way there.
    on_the_way: Option<u32>,
}

/// The calls of a run.
#[derive(Clone, Debug)]
pub struct CallLog {
    /// In the order that they began. The first stands for the run as a whole.
    pub calls: Vec<Logged>,
    /// For each observed function, lists of a result and an argument.
    pub(crate) applications: Vec<Vec<Handle>>,
    /// What an observed function looks like.
    pub(crate) observer: Word,
    /// Whether it still takes calls.
    pub is_open: bool,
    /// The live words past which long values are cut short.
    pub(crate) heap_allowance: usize,
    focus: Focus,
    capacity: usize,
    kept: usize,
    horizon: u32,
}

impl CallLog {
    /// A log that keeps at most so many calls, unless its focus is [`Focus::After`].
    pub fn new(focus: Focus, capacity: usize) -> Self {
        let run = Logged { on_the_way: Some(0), ..Logged::default() };
        Self {
            calls: vec![run],
            applications: Vec::new(),
            observer: Word::UNIT,
            is_open: true,
            heap_allowance: 4 << 20,
            focus,
            capacity,
            kept: 0,
            horizon: u32::MAX,
        }
    }

    /// Takes note of a call, and gives its ticket.
    pub(crate) fn enter(&mut self, definition: u32, parent: i64, owner: i64, step: u64) -> i64 {
        let (index, site) = (position(parent), (parent & !PASSED_OVER) as u32);
        let ordinal = index.map_or(0, |index| {
            let count = &mut self.calls[index].children;
            std::mem::replace(count, count.saturating_add(1))
        });
        let call = Logged {
            definition,
            parent: index.unwrap_or(0),
            owner: position(owner).unwrap_or(0),
            site,
            ordinal,
            started: step,
            ..Logged::default()
        };
        match self.admit(call) {
            Some(call) => {
                self.calls.push(call);
                self.kept += 1;
                (self.calls.len() as i64 - 1) << SITE_BITS
            }
            None if matches!(self.focus, Focus::Below(_)) => IGNORED,
            None => PASSED_OVER,
        }
    }

    /// Places a call with respect to the focus, if it is near enough.
    fn admit(&mut self, mut call: Logged) -> Option<Logged> {
        let parent = &self.calls[call.parent];
        call.distance = parent.distance.saturating_add(1 + (u64::from(call.ordinal) + 1).ilog2());
        let is_constant = call.definition % 2 == 1;
        match (&self.focus, parent.on_the_way) {
            (&Focus::After(step), _) => return (call.started >= step).then_some(call),
            (Focus::Below(way), Some(taken)) if let Some(&next) = way.get(taken as usize) => {
                if next == call.ordinal {
                    return Some(Logged { distance: 0, on_the_way: Some(taken + 1), ..call });
                }
                // The code in focus may use the constants around it.
                call.distance = is_constant.then_some(2)?;
            }
            (Focus::CallsOf(wanted), Some(_)) => {
                wanted.contains(&call.definition).then_some(())?;
                call.distance = 1 + (self.calls.len() as u64).ilog2();
            }
            _ => {}
        }
        (call.distance <= self.horizon).then_some(call)
    }

    /// Gives up the further half of the calls if there are too many, and returns what they held.
    pub(crate) fn make_room(&mut self) -> Vec<Handle> {
        if self.kept <= self.capacity || matches!(self.focus, Focus::After(_)) {
            return Vec::new();
        }
        let held = self.calls.iter().filter(|call| call.values.is_some());
        let mut distances: Vec<u32> = held.map(|call| call.distance).collect();
        let middle = distances.len() / 2;
        self.horizon = distances.select_nth_unstable(middle).1.saturating_sub(1);
        let far = self.calls.iter_mut().filter(|call| call.distance > self.horizon);
        let freed: Vec<Handle> = far.filter_map(|call| call.values.take()).collect();
        self.kept = self.capacity.saturating_sub(freed.len().max(self.capacity / 4));
        freed
    }

    /// The call with a ticket.
    pub(crate) fn call(&mut self, ticket: i64) -> Option<&mut Logged> {
        self.calls.get_mut(position(ticket)?)
    }

    /// The applications of an observed function, if there is room for another.
    pub(crate) fn room_to_apply(&mut self, observer: usize) -> Option<&mut Vec<Handle>> {
        self.applications.get_mut(observer).filter(|noted| noted.len() < APPLICATIONS)
    }

    /// Every value that it keeps alive.
    pub(crate) fn handles(&self) -> impl DoubleEndedIterator<Item = Handle> {
        let values = self.calls.iter().filter_map(|call| call.values);
        self.applications.iter().flatten().copied().chain(values)
    }
}

fn position(ticket: i64) -> Option<usize> {
    usize::try_from(ticket >> SITE_BITS).ok()
}
