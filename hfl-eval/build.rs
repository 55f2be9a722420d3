//! Compiles the bundled Haskell libraries into the image that the crate embeds.

use std::error::Error;
use std::path::PathBuf;

use hfl_compile::Library;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=haskell");
    let (library, errors) = std::panic::catch_unwind(|| Library::from_folder("haskell".as_ref()))
        .unwrap_or_else(|_| Library::from_folder("src".as_ref()))?;
    errors.lines().take(30).for_each(|line| println!("cargo::warning={line}"));
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    Ok(std::fs::write(out.join("library.image"), library.to_image())?)
}
