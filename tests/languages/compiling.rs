//! Compilers' errors, missing compilers, and the cache of what they make.

use crate::support::*;
use crate::tasks::*;

const FROM_THE_CACHE: &str = "took the compiled files from the cache";

/// Checks `work/sum.c` in the sandbox, with a cache that lies in the solution's own folder.
fn check_with_a_cache(scratch: &Scratch) -> Ran {
    let mut command = scratch.command(&["check", "own", "work/sum.c", "--sandbox"]);
    command.env("GRADER_CACHE_DIR", scratch.path("work/cache"));
    Ran::of(command.env("GRADER_LOG", "debug"))
}

#[test]
fn a_compilers_error_is_one_finding_with_its_line() {
    for (name, source, line) in [
        ("Sum.java", SUM_JAVA, 5),
        ("sum.rs", SUM_RUST, 4),
        ("sum.c", SUM_C, 5),
        ("sum.cpp", SUM_C, 5),
    ] {
        let report = report(SUM, &[(name, &source.replace("a + b", "a + lost"))]);
        let [message] = column(&report, "findings", "message")[..] else {
            panic!("{report}");
        };
        assert!(
            message.contains("does not compile") && message.contains("lost"),
            "{message}"
        );
        let suspect = &report["findings"][0]["suspects"][0];
        assert_eq!(*suspect, serde_json::json!({"file": name, "line": line}));
    }
}

#[test]
fn a_missing_compiler_is_no_mark_and_says_what_to_install() {
    for (name, source, package) in [
        ("sum.js", SUM_JS, "Node.js"),
        ("Sum.java", SUM_JAVA, "a JDK"),
        ("sum.rs", SUM_RUST, "Rust"),
        ("sum.c", SUM_C, "gcc"),
    ] {
        let scratch = folder(SUM, &[(name, source)]);
        Ran::of(scratch.command(&["check", "own", name]).env("PATH", ""))
            .exits(2)
            .says(&format!("install {package}"));
    }
}

#[test]
fn the_cache_serves_only_the_same_content_and_only_whole() {
    let source = format!("#include \"add.h\"\n{}", SUM_C.replace("a + b", "ADD"));
    let scratch = folder(
        SUM,
        &[("work/sum.c", &source), ("work/add.h", "#define ADD a + b")],
    );
    check_with_a_cache(&scratch)
        .exits(0)
        .never_says(FROM_THE_CACHE);
    check_with_a_cache(&scratch).exits(0).says(FROM_THE_CACHE);

    for entry in scratch.path("work/cache/compiled").read_dir().unwrap() {
        std::fs::remove_file(entry.unwrap().path().join("program")).unwrap();
    }
    check_with_a_cache(&scratch)
        .exits(0)
        .never_says(FROM_THE_CACHE);

    scratch.write("work/add.h", "#define ADD a - b");
    check_with_a_cache(&scratch).exits(1);
}

#[test]
fn a_sandboxed_solution_can_neither_read_nor_write_the_cache() {
    let scratch = folder(SUM, &[]);
    scratch.write("work/cache/compiled/entry/program", "kept");
    let path = scratch.path("work/cache/compiled/entry/program");
    let opens = format!(r#"fopen({path:?}, "r") || fopen({path:?}, "a") ? 0 : a + b"#);
    scratch.write("work/sum.c", SUM_C.replace("a + b", &opens));
    check_with_a_cache(&scratch).exits(0);
    scratch.grader(&["check", "own", "work/sum.c"]).exits(1);
}

#[test]
fn a_sandboxed_compiler_cannot_include_what_the_solution_may_not_read() {
    let scratch = folder(SUM, &[("private/add.h", "#define ADD a + b")]);
    for header in ["../private/add.h".into(), scratch.path("private/add.h")] {
        let source = format!("#include {header:?}\n{}", SUM_C.replace("a + b", "ADD"));
        scratch.write("work/sum.c", source);
        let mut unconfined = scratch.command(&["check", "own", "work/sum.c"]);
        Ran::of(unconfined.env("GRADER_CACHE_DIR", scratch.path("work/cache"))).exits(0);
        check_with_a_cache(&scratch)
            .exits(1)
            .says("does not compile");
    }
}

#[test]
fn a_reference_may_be_a_plain_file_or_speak_the_protocol() {
    let speaker = r#"require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, args } = JSON.parse(line);
  try {
    console.log(JSON.stringify({ id, result: countLong(args.words, args.least) }));
  } catch (error) {
    console.log(JSON.stringify({ id, error: error.message }));
  }
});"#;
    for (name, source) in [
        ("words.js", LONG_JS),
        ("words.js", &format!("{LONG_JS}{speaker}")),
        ("Words.java", LONG_JAVA),
        ("words.rs", LONG_RUST),
    ] {
        let scratch = folder(LONG, &[(&format!("own/{name}"), source)]);
        let task = format!("{}reference: {name}\n", scratch.read("own/task.yaml"));
        scratch
            .write("own/task.yaml", task)
            .grader(&["run", "own"])
            .exits(0);
    }
}
