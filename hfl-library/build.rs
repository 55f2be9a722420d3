//! Compiles the bundled Haskell libraries into the image that the crate embeds.

use std::error::Error;
use std::path::PathBuf;

use hfl_compile::Library;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=haskell");
    let library =
        Library::from_folder("haskell".as_ref()).inspect_err(|error| eprintln!("{error}"))?;
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    Ok(std::fs::write(out.join("library.image"), library.to_image())?)
}
