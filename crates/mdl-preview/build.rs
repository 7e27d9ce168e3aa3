//! Rebuilds the crate when the page changes.

fn main() {
    // The page is embedded by a macro, which cannot tell Cargo of a new file.
    println!("cargo::rerun-if-changed=page");
}
