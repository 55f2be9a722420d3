//! The mistakes that a program can make and still be run. Each has a file.

mod argument_brackets;
mod bad_argument;
mod blank_line;
mod broken_law;
mod character_code;
mod constant_condition;
mod derived_order;
mod descending_range;
mod digits_as_text;
mod duplicate_key;
mod early_division;
mod early_stop;
mod endless_call;
mod exponential_recursion;
mod first_only;
mod float_equality;
mod float_range;
mod float_truncation;
mod fold_direction;
mod folded_tuple;
mod group_by_first;
mod guard_order;
mod inclusive_range;
mod infinite_list;
mod int_overflow;
mod last_of_equals;
mod lazy_input;
mod loose_minus;
mod missing_case;
mod missing_field;
mod missing_guard;
mod missing_method;
mod misspelt_clause;
mod negative_division;
mod new_value_first;
mod partial_field;
mod partial_order;
mod precedence;
mod quadratic_time;
mod retained_list;
mod return_is_no_exit;
mod reversed_accumulator;
mod round_half_even;
mod self_definition;
mod shadowed_constant;
mod shown_string;
mod singleton_pattern;
mod space_leak;
mod stale_variable;
mod trailing_newline;
mod uneven_zip;
mod unreachable_clause;
mod unrun_action;
mod unsorted_group;
mod wrong_block;
mod wrong_unit;

use crate::diagnosis::Lesson;
use crate::failure::Failure;
use crate::finding::Finding;
use crate::subject::Subject;

pub struct Kind {
    pub lesson: Lesson,
    detectors: &'static [Detector],
}

enum Detector {
    /// Finds the places where the code makes the mistake, or may.
    Reads(fn(&Subject) -> Vec<Finding>),
    /// Finds the mistake in what a failing test does.
    Watches(fn(&Subject, &mut Failure) -> Option<Finding>),
}

/// From the particular to the general, which is the order that they are tried in.
pub static ALL: &[Kind] = &[
    shadowed_constant::KIND,
    unreachable_clause::KIND,
    guard_order::KIND,
    misspelt_clause::KIND,
    singleton_pattern::KIND,
    missing_case::KIND,
    missing_guard::KIND,
    missing_field::KIND,
    partial_field::KIND,
    self_definition::KIND,
    missing_method::KIND,
    lazy_input::KIND,
    space_leak::KIND,
    retained_list::KIND,
    loose_minus::KIND,
    folded_tuple::KIND,
    constant_condition::KIND,
    partial_order::KIND,
    derived_order::KIND,
    unrun_action::KIND,
    return_is_no_exit::KIND,
    wrong_block::KIND,
    stale_variable::KIND,
    wrong_unit::KIND,
    descending_range::KIND,
    inclusive_range::KIND,
    blank_line::KIND,
    shown_string::KIND,
    character_code::KIND,
    trailing_newline::KIND,
    unsorted_group::KIND,
    group_by_first::KIND,
    early_stop::KIND,
    first_only::KIND,
    duplicate_key::KIND,
    new_value_first::KIND,
    last_of_equals::KIND,
    reversed_accumulator::KIND,
    fold_direction::KIND,
    float_range::KIND,
    float_equality::KIND,
    round_half_even::KIND,
    early_division::KIND,
    negative_division::KIND,
    argument_brackets::KIND,
    precedence::KIND,
    bad_argument::KIND,
    broken_law::KIND,
    int_overflow::KIND,
    float_truncation::KIND,
    digits_as_text::KIND,
    uneven_zip::KIND,
    endless_call::KIND,
    infinite_list::KIND,
    exponential_recursion::KIND,
    quadratic_time::KIND,
];

fn detectors() -> impl Iterator<Item = (&'static Lesson, &'static Detector)> {
    ALL.iter().flat_map(|kind| kind.detectors.iter().map(|detector| (&kind.lesson, detector)))
}

pub fn read(subject: &Subject) -> impl Iterator<Item = (&'static Lesson, Finding)> {
    detectors().flat_map(|(lesson, detector)| {
        let found = if let Detector::Reads(find) = detector { find(subject) } else { Vec::new() };
        found.into_iter().map(move |finding| (lesson, finding))
    })
}

pub fn watch(subject: &Subject, failure: &mut Failure) -> Option<(&'static Lesson, Finding)> {
    detectors().find_map(|(lesson, detector)| match detector {
        Detector::Watches(watch) => Some((lesson, watch(subject, failure)?)),
        Detector::Reads(_) => None,
    })
}
