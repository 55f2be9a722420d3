//! The bundled Haskell libraries. The build script compiles them into an image, which this embeds.
//!
//! This crate is internal to hfl, and any release may change it.

use std::sync::LazyLock;

use hfl_compile::Library;
use hfl_types::World;

/// The libraries' names and types.
pub fn world() -> &'static World {
    compiled().world()
}

/// The libraries, with their code.
pub fn compiled() -> &'static Library {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
        Library::from_image(include_bytes!(concat!(env!("OUT_DIR"), "/library.image")))
    });
    &LIBRARY
}
