fn main() {
    // These folders are embedded, and Cargo would not notice a file that is added to them.
    println!("cargo::rerun-if-changed=cases");
    println!("cargo::rerun-if-changed=src/language/python/adapter");
    println!("cargo::rerun-if-changed=src/report/templates");
}
