fn main() {
    // These folders are embedded, and Cargo would not notice a file that is added to them.
    println!("cargo::rerun-if-changed=cases");
    for language in ["python", "javascript", "java", "rust"] {
        println!("cargo::rerun-if-changed=src/language/{language}/adapter");
    }
    println!("cargo::rerun-if-changed=src/report/templates");
}
