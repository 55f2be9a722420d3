//! The results of grading: each submission's, and the class's. `hfl-batch` makes them.

mod courses;
mod graded;
mod overview;
mod record;
mod summary;
mod table;

pub use crate::marks::{Mark, Marks, TestMark};
pub use graded::Graded;
pub use overview::page_name;
pub use record::Record;
pub use summary::Summary;
