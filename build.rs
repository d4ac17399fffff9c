fn main() {
    // These folders are embedded, and Cargo would not notice a file that is added to them.
    println!("cargo::rerun-if-changed=cases");
    for language in ["python", "javascript", "java", "rust"] {
        println!("cargo::rerun-if-changed=src/language/{language}/adapter");
    }
    println!("cargo::rerun-if-changed=src/report/templates");

    // Windows gives the main thread 1 MiB of stack, and our limits on nesting count on the 8 MiB of other systems.
    let target = std::env::var("TARGET").unwrap_or_default();
    if target.ends_with("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    } else if target.contains("windows-gnu") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,8388608");
    }
}
