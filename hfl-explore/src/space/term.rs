//! Inputs, as the choices that build them.

use std::sync::Arc;

use hfl_types::{Value, known};

use super::{Purpose, SortId, Space, Spelling};

/// A maker's place among those of its sort, or else a scalar: a number, a code point, a double's bits.
pub(crate) type Choice = i64;

/// A value of some sort, whose parts may be left open.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Term {
    pub sort: SortId,
    /// None if the value is open.
    pub choice: Option<Choice>,
    pub parts: Arc<[Term]>,
    /// How many terms it is made of, itself included.
    pub size: usize,
}

impl Term {
    pub fn open(sort: SortId) -> Term {
        Term { sort, choice: None, parts: Arc::default(), size: 1 }
    }

    pub fn new(sort: SortId, choice: Choice, parts: impl IntoIterator<Item = Term>) -> Term {
        let parts: Arc<[Term]> = parts.into_iter().collect();
        let size = 1 + parts.iter().map(|part| part.size).sum::<usize>();
        Term { sort, choice: Some(choice), parts, size }
    }

    /// The term with this choice and open parts.
    pub fn chosen(space: &Space, sort: SortId, choice: Choice) -> Term {
        Term::new(sort, choice, space.arguments(sort, choice).iter().map(|&part| Term::open(part)))
    }

    /// What reports minimise: small terms with small numbers.
    pub fn cost(&self, space: &Space) -> u32 {
        let own = self.choice.map_or(0, |choice| space.cost(self.sort, choice));
        own + self.parts.iter().map(|part| part.cost(space)).sum::<u32>()
    }

    /// Every subterm, in the order of their positions.
    pub fn subterms(&self) -> impl Iterator<Item = &Term> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            pending.pop().inspect(|term| pending.extend(term.parts.iter().rev()))
        })
    }

    /// The part that holds a position other than the term's own, and the position within it.
    fn locate(&self, mut position: usize) -> (usize, usize) {
        position -= 1;
        let mut index = 0;
        while position >= self.parts[index].size {
            position -= self.parts[index].size;
            index += 1;
        }
        (index, position)
    }

    pub fn at(&self, position: usize) -> &Term {
        if position == 0 {
            return self;
        }
        let (index, inner) = self.locate(position);
        self.parts[index].at(inner)
    }

    pub fn replace(&self, position: usize, new: Term) -> Term {
        let (Some(choice), 1..) = (self.choice, position) else { return new };
        let (index, inner) = self.locate(position);
        let mut parts = self.parts.to_vec();
        parts[index] = parts[index].replace(inner, new);
        Term::new(self.sort, choice, parts)
    }

    /// Changes its whole numbers.
    pub fn renumber(&self, space: &Space, change: &impl Fn(i64) -> i64) -> Term {
        match self.choice {
            Some(number) if space.is_whole(self.sort) => Term::new(self.sort, change(number), []),
            Some(choice) => Term::new(
                self.sort,
                choice,
                self.parts.iter().map(|part| part.renumber(space, change)),
            ),
            None => self.clone(),
        }
    }

    /// Whether it has a list that goes on for ever.
    pub fn is_endless(&self, space: &Space) -> bool {
        let mut makers = self.subterms().filter_map(|part| space.maker(part.sort, part.choice?));
        makers.any(|maker| maker.purpose == Purpose::Endless)
    }

    /// The size of its largest whole number.
    pub fn largest_number(&self, space: &Space) -> u64 {
        let numbers = self.subterms().filter(|part| space.is_whole(part.sort));
        numbers.filter_map(|part| part.choice).map(i64::unsigned_abs).max().unwrap_or(0)
    }

    /// The same value, with each ready-made text as its letters, so that one of them can change.
    pub fn spelt_out(&self, space: &Space) -> Term {
        let Some(choice) = self.choice else { return self.clone() };
        let mut parts =
            self.parts.iter().map(|part| hfl_syntax::with_stack(|| part.spelt_out(space)));
        let spelling = space.maker(self.sort, choice).map(|maker| &maker.spelling);
        let Some(Spelling::Text(text)) = spelling else {
            return Term::new(self.sort, choice, parts);
        };
        let [nil, cons] = [known::NIL, known::CONS].map(|con| {
            let mut makers = space.makers(self.sort, Purpose::Basic);
            let found = makers.find(|(_, maker)| maker.spelling == Spelling::Name(Value::Con(con)));
            found.expect("a text is a list").0
        });
        let letters = space.arguments(self.sort, cons)[0];
        let rest = parts.next().unwrap_or_else(|| Term::new(self.sort, nil, []));
        text.chars().rfold(rest, |rest, letter| {
            Term::new(self.sort, cons, [Term::new(letters, letter as Choice, []), rest])
        })
    }

    /// The term with its open parts as they are in one that it came from.
    pub fn completed(&self, origin: &Term) -> Term {
        match self.choice {
            None => origin.clone(),
            Some(choice) if origin.choice == self.choice => {
                let parts = self.parts.iter().zip(&*origin.parts);
                Term::new(self.sort, choice, parts.map(|(part, origin)| part.completed(origin)))
            }
            Some(_) => self.clone(),
        }
    }

    /// The term with the plainest value in each open part that has any.
    pub fn closed(&self, space: &Space) -> Term {
        match self.choice {
            Some(choice) => {
                Term::new(self.sort, choice, self.parts.iter().map(|part| part.closed(space)))
            }
            None => match space.plainest(self.sort) {
                Some(choice) => Term::chosen(space, self.sort, choice).closed(space),
                None => self.clone(),
            },
        }
    }
}
