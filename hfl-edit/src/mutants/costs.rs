//! What each mutant costs: about 1 for the commonest slips, and more the less usual the mistake
//! that it undoes. The costs of an edit's parts add up.

// Slips in an expression.
pub const OTHER_SECTION: f64 = 1.3;
pub const REMOVE_ELEMENT: f64 = 2.2;
pub const FOR_A_GLOBAL: f64 = 0.4;
pub const OTHER_NAME: f64 = 1.0;
/// Added among functions that have little in common but their type.
pub const DISTANT_RELATIVE: f64 = 0.7;
pub const COMBINING_FORM: f64 = 1.7;
pub const ORDERING_OF_NON_NUMBERS: f64 = 1.0;
pub const ORDERING_FOR_EQUALITY: f64 = 0.2;
pub const REGROUP: f64 = 1.6;
pub const RENEST: f64 = 1.6;
pub const BOTH_SIDES: f64 = 0.3;
pub const EXCHANGE: f64 = 1.3;
pub const UNWRAP: f64 = 1.9;
pub const REMOVE_CALL: f64 = 1.4;
pub const REMOVE_OPERAND: f64 = 1.8;
pub const TOTAL_FORM: f64 = 1.3;
pub const PLAIN_VALUE: f64 = 1.6;

// A constant in the place of another; and the landmarks that a value is compared with.
pub const NEXT_NUMBER: f64 = 1.0;
pub const NEAR_NUMBER: f64 = 1.4;
pub const NEGATED_NUMBER: f64 = 1.6;
pub const IMPLIED_NUMBER: f64 = 1.6;
pub const SCALED_NUMBER: f64 = 1.7;
pub const NEAR_FRACTION: f64 = 1.4;
pub const IMPLIED_CHARACTER: f64 = 1.1;
pub const NEAR_CHARACTER: f64 = 1.3;
pub const TELLING_MARK: f64 = 1.4;
pub const WRITTEN_MARK: f64 = 1.5;
pub const IMPLIED_STRING: f64 = 1.2;
pub const FURTHER_MEMBER: f64 = 1.6;
pub const EMPTY_STRING: f64 = 1.7;
pub const WRITTEN_LITERAL: f64 = 1.6;
pub const SMALLER_NUMBER: f64 = 1.9;
pub const SEEN_LITERAL: f64 = 1.9;
pub const ZERO_OR_ONE: f64 = 0.1;
pub const WRITTEN_LANDMARK: f64 = 0.5;
pub const ROUND_LANDMARK: f64 = 0.7;
pub const SEEN_NUMBER_LANDMARK: f64 = 1.2;
pub const WRITTEN_MARK_LANDMARK: f64 = 0.6;
pub const TELLING_MARK_LANDMARK: f64 = 0.3;
pub const SEEN_MARK_LANDMARK: f64 = 0.7;
pub const USUAL_CHARACTER_LANDMARK: f64 = 0.9;
pub const SEEN_STRING_LANDMARK: f64 = 1.5;

// Slips in patterns, and in the order of cases.
pub const EXCHANGE_PATTERNS: f64 = 1.5;
pub const IN_A_PATTERN: f64 = 0.1;
pub const WILDCARD: f64 = 2.2;
pub const OTHER_CONSTRUCTOR: f64 = 1.3;
pub const SINGLETON_FOR_EMPTY: f64 = 1.8;
pub const REMOVE_CASE: f64 = 2.0;
pub const MOVE_CASE: f64 = 1.2;
pub const EACH_CASE_PASSED: f64 = 0.2;

// Calls that were left out.
pub const OWN_FUNCTION: f64 = 1.3;
pub const MAP_CASE: f64 = 1.9;
pub const OUTSIDE_DEFINITION: f64 = 0.35;
pub const LAST_STEP: f64 = 0.1;
pub const FIRST_STEP: f64 = 0.1;
pub const OFF_BY_ONE: f64 = 1.6;
pub const FLIP: f64 = 1.5;
pub const SUCC_OR_PRED: f64 = 1.7;

// Stages, operands and conditions that were left out, to which their terms add.
pub const OTHER_CALL: f64 = 1.8;
pub const DROP_FIRST: f64 = 2.1;
pub const TAKE: f64 = 2.0;
pub const DROP: f64 = 2.1;
pub const MAP: f64 = 0.6;
pub const CLASS_TEST: f64 = 0.4;
pub const NULL_TEST: f64 = 0.3;
pub const FILTER: f64 = 1.7;
pub const FILTER_NOT: f64 = 1.9;
pub const FILTER_OUT: f64 = 1.9;
pub const FILTER_POSITIVE: f64 = 2.1;
pub const TRIM: f64 = 2.0;
pub const MARK_TO_SPACE: f64 = 2.1;
pub const AT_EVERY_USE: f64 = 0.2;
pub const OTHER_PREDICATE: f64 = 1.7;
pub const OTHER_STAGE: f64 = 0.1;
pub const SORT_DESCENDING: f64 = 2.4;
pub const AT_LEAST: f64 = 2.3;
pub const AT_MOST: f64 = 2.4;
pub const GAP_IN_NUMBERS: f64 = 1.0;
pub const ADD: f64 = 1.8;
pub const SUBTRACT: f64 = 1.9;
pub const MULTIPLY: f64 = 1.9;
pub const DIVIDE: f64 = 2.2;
pub const CONS: f64 = 1.8;
pub const SNOC: f64 = 2.0;
pub const SINGLETON: f64 = 2.0;
pub const APPEND: f64 = 1.9;
pub const PREPEND: f64 = 2.0;
pub const CONS_TO_SNOC: f64 = 1.4;
pub const SNOC_TO_CONS: f64 = 1.3;
pub const GENERAL_COMBINER: f64 = 0.2;
pub const COMBINE: f64 = 1.8;
pub const USUAL_ORDER: f64 = 0.05;
pub const FURTHER_ELEMENT: f64 = 0.4;
pub const CONDITION_FIRST: f64 = 1.25;
pub const CONDITION_LAST: f64 = 1.3;
pub const FURTHER_QUALIFIER: f64 = 1.4;

// Cases that were left out, to which their conditions and results add.
pub const NEIGHBOUR_FAILURE: f64 = 0.3;
pub const NEIGHBOUR_RESULT: f64 = 0.7;
pub const WRAPPED_CONSTANT: f64 = 0.6;
pub const VARIABLE_RESULT: f64 = 0.3;
pub const WRITTEN_CHARACTER_RESULT: f64 = 0.6;
pub const EACH_LATER_CHARACTER: f64 = 0.01;
pub const FURTHER_GUARD: f64 = 1.0;
/// Taken off for a guard that comes before all the others, as checks of an input do.
pub const FIRST_GUARD: f64 = 0.1;
pub const FURTHER_BRANCH: f64 = 1.2;
pub const EACH_NEW_PARAMETER: f64 = 0.4;
pub const ELEMENT_RESULT: f64 = 0.3;
pub const SAME_CHARACTER_RESULT: f64 = 0.5;
pub const CATCH_ALL: f64 = 1.0;
/// Added for a base case that takes a character which only the tests mention.
pub const CASE_FOR_A_TEST: f64 = 1.5;
pub const BASE_CASE: f64 = 1.3;
pub const EMPTY_CASE: f64 = 0.1;
pub const SINGLETON_CASE: f64 = 0.4;
pub const ZERO_CASE: f64 = 0.2;
pub const ONE_CASE: f64 = 0.5;
pub const CONSTRUCTOR_CASE: f64 = 0.3;
pub const EXPECTED_RESULT: f64 = 1.0;
pub const MIRRORED_CLAUSE: f64 = 1.7;
pub const VARIANT_CLAUSE: f64 = 0.6;

// The terms that an edit brings in.
pub const USED_VARIABLE: f64 = 0.3;
pub const TOP_LEVEL_NAME: f64 = 0.5;
pub const CONSTANT: f64 = 0.3;
pub const CALL: f64 = 0.2;
pub const NOT: f64 = 0.2;
pub const COMPARISON: f64 = 0.3;
pub const EACH_LATER_RELATION: f64 = 0.02;
pub const IN_CLASS: f64 = 0.6;
pub const NOT_IN_CLASS: f64 = 0.8;
pub const QUANTIFIED_CLASS: f64 = 0.8;
/// Taken off for a demand such as `length xs == 10`, which passing tests seldom meet by chance.
pub const EXACT_DEMAND: f64 = 0.6;
pub const SAME_MEASURE: f64 = 0.1;
pub const MEMBERSHIP: f64 = 0.4;

// Added to the slip that makes a twin.
pub const TWIN_ELEMENT: f64 = 0.5;
pub const TWIN_OPERAND: f64 = 1.0;

// Times the logarithm of the number of nodes that an edit throws away.
pub const LOSS: f64 = 0.6;

/// Calls that keep a value's type, with the cost of adding each.
pub const ADJUSTMENTS: &[(&str, f64)] = &[
    ("not", 1.9),
    ("abs", 1.5),
    ("negate", 2.0),
    ("sqrt", 1.7),
    ("reverse", 1.5),
    ("sort", 1.5),
    ("nub", 1.7),
    ("cycle", 2.4),
    ("tail", 2.4),
    ("init", 2.7),
    ("transpose", 2.6),
    ("swap", 1.9),
    ("toUpper", 1.5),
    ("toLower", 1.5),
    ("toCaseFold", 1.6),
    ("strip", 1.6),
];

/// Functions of one argument from which small expressions are built, with the cost of each.
pub const MEASURES: &[(&str, f64)] = &[
    ("length", 0.15),
    ("null", 0.15),
    ("head", 0.4),
    ("last", 0.4),
    ("tail", 0.4),
    ("init", 0.4),
    ("sum", 0.4),
    ("maximum", 0.4),
    ("minimum", 0.4),
    ("fst", 0.4),
    ("snd", 0.4),
    ("show", 0.4),
    ("abs", 0.4),
    ("even", 0.6),
    ("odd", 0.6),
    ("isNothing", 0.4),
];
