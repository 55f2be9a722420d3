//! The results of grading: each submission's, and the class's. `hfl-batch` makes them.

mod courses;
mod graded;
mod marks;
mod overview;
mod record;
mod summary;
mod table;

pub use graded::Graded;
pub use marks::{Mark, Marks, TestMark};
pub use overview::page_name;
pub use record::Record;
pub use summary::Summary;
