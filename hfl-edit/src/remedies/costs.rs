//! How weak the evidence is that each remedy gives. It is lowest for a frequent slip whose
//! correction seldom fits by chance.

/// Added for a remedy that takes away the last use of a variable.
pub const ORPHANING: f64 = 2.5;

// Names.
pub const IDLE_FUNCTION: f64 = 1.5;
pub const IDLE_FUNCTION_MAPPED: f64 = 2.0;
pub const OTHER_NAME: f64 = 2.0;

// Calls and operators.
pub const SWAP_ARGUMENTS: f64 = 1.5;
pub const GROUP_ARGUMENTS: f64 = 1.5;
pub const UNGROUP_ARGUMENTS: f64 = 2.0;
pub const TUPLE_ARGUMENTS: f64 = 2.0;
pub const GROUP_OPERANDS: f64 = 2.0;
pub const BACKTICKS: f64 = 1.0;
pub const CONVERT_OPERANDS: f64 = 2.0;
pub const APPEND_ELEMENT: f64 = 2.0;
pub const SWAP_OPERANDS: f64 = 2.5;
pub const INSERT_ARGUMENT: f64 = 2.5;
pub const REMOVE_ARGUMENT: f64 = 3.0;
pub const REMOVE_CALL: f64 = 2.5;
pub const REMOVE_STAGE: f64 = 3.0;
pub const REMOVE_LONG_CALL: f64 = 3.5;

// Literals, tuples and lists.
pub const OTHER_QUOTES: f64 = 1.0;
pub const SWAP_PARTS: f64 = 1.5;
pub const UNLIST: f64 = 1.5;
pub const UNLIST_PATTERN: f64 = 2.0;
pub const TUPLE_TO_LIST: f64 = 2.0;

// Conversions.
pub const FLIP: f64 = 2.0;
pub const CURRY: f64 = 2.5;
/// Added round a function that is called, where these say little more than a rearranged call.
pub const ADAPTING_A_CALLEE: f64 = 1.0;
pub const FMAP: f64 = 3.0;
pub const WRAP: f64 = 2.0;
pub const WRAP_LIST_IN_LIST: f64 = 3.5;
pub const WRAP_IN_FUNCTION: f64 = 4.0;
pub const APPEND_ARGUMENT: f64 = 2.0;
pub const UNWRAP: f64 = 3.0;
pub const PART_OF_PAIR: f64 = 3.5;
pub const TEXT_CONVERSION: f64 = 2.0;
pub const NUMBER_CONVERSIONS: [(&str, f64); 3] =
    [("fromIntegral", 2.0), ("round", 3.0), ("realToFrac", 3.0)];
/// `length`, `fromEnum` and `show`, which take nearly anything.
pub const LOSSY_CONVERSION: f64 = 3.5;

// Signatures.
pub const ADD_CONSTRAINT: f64 = 1.5;
pub const REMOVE_PARAMETER: f64 = 2.5;
pub const CORRECT_PART: f64 = 3.3;
