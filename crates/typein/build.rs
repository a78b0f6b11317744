//! Embeds the one-file page's template if the web side has been built, and otherwise nothing.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // The folder, as Cargo would run this script at every build for a file that is missing.
    println!("cargo::rerun-if-changed=page");
    let template = match fs::read("page/template.html") {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => read?,
    };
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("template.html"), template)
}
