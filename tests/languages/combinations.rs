//! The other languages' rows in the table of combinations.

use crate::cells::*;
use crate::tasks::*;

table! {
    javascript_function: Source("words.js"), own(LONG, LONG_JS, TOO_STRICT);
    java_function: Source("Words.java"), own(LONG, LONG_JAVA, TOO_STRICT);
    rust_function: Source("words.rs"), own(LONG, LONG_RUST, TOO_STRICT);
    javascript_steps: Source("jar.js"), own(JAR, JAR_JS, NEVER_FULL);
    java_steps: Source("Jar.java"), own(JAR, JAR_JAVA, NEVER_FULL);
    javascript_filter: Source("sum.js"), own(PIPED_SUM, SUM_JS, SUBTRACTS);
    java_filter: Source("Sum.java"), own(PIPED_SUM, SUM_JAVA, SUBTRACTS);
    rust_filter: Source("sum.rs"), own(PIPED_SUM, SUM_RUST, SUBTRACTS);
    cpp_filter: Source("sum.cpp"), own(PIPED_SUM, SUM_C, SUBTRACTS);
    c_program: Source("sum.c"), own(SUM, SUM_C, ["a + b", "(long)(int)(a + b)"]);
}

const TOO_STRICT: [&str; 2] = [">= least", "> least"];
const NEVER_FULL: [&str; 2] = ["> this.room", "> 9"];
const SUBTRACTS: [&str; 2] = ["a + b", "a - b"];

fn own(task_files: Files, right: &str, mistake: [&'static str; 2]) -> Exercise {
    Exercise {
        task: "own",
        task_files,
        right: right.into(),
        mistake,
    }
}
