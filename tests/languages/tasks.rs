//! Small tasks that every language is tried on, and a right solution of each.

use crate::support::*;
use serde_json::Value;

pub type Files = &'static [(&'static str, &'static str)];

/// A function that counts the long words, and refuses a negative length.
pub const LONG: Files = &[
    (
        "task.yaml",
        "task: own
functions:
  count_long: {args: {words: 'list[str]', least: int(-9..9)}, returns: int}
",
    ),
    (
        "cases.yaml",
        "task: own
cases:
  - {name: some, args: {words: [a, abab, bbb], least: 3}, expect: 2}
  - {name: none, args: {words: [], least: 1}, expect: 0}
  - {name: negative, args: {words: [a], least: -1}, expect_error: true}
",
    ),
];

/// A function whose arguments and answers are too large for a double.
pub const NEXT: Files = &[
    ("task.yaml", "task: own\n"),
    (
        "cases.yaml",
        "task: own
cases:
  - {name: long, function: next, args: {n: 9007199254740993}, expect: 9007199254740994}
  - {name: longer, function: next, args: {n: 100000000000000000001}, expect: 100000000000000000002}
",
    ),
];

const SUM_CASES: &str = "task: own
cases:
  - {name: small, stdin: [2, 3], expect: [5]}
  - {name: large, stdin: [2000000000, 2000000000], expect: [4000000000]}
";

/// A program that adds two numbers.
pub const SUM: Files = &[
    ("task.yaml", "task: own\nprogram: true\n"),
    ("cases.yaml", SUM_CASES),
];

/// The same as a filter, with a hidden case.
pub const PIPED_SUM: Files = &[
    ("task.yaml", "task: own\nprogram: piped\n"),
    (
        "cases.yaml",
        r#"task: own
cases:
  - {name: zero, stdin: "2\n0\n", expect: "2\n"}
  - {name: small, stdin: "2\n3\n", expect: "5\n", hidden: true}
"#,
    ),
];

/// Steps that are Java and JavaScript alike.
pub const JAR: Files = &[
    ("task.yaml", "task: own\n"),
    (
        "cases.yaml",
        "task: own
cases:
  - name: full
    steps:
      - jar = new Jar(3)
      - jar.put(2)
      - {run: jar.put(2), expect_error: true}
      - {run: jar.size(), expect: 2}
  - name: shown
    steps: [jar = new Jar(3), jar.put(2), {run: jar.show(), expect_output: '**'}]
",
    ),
];

pub const LONG_JS: &str = r#"function countLong(words, least) {
  if (least < 0) throw new RangeError("negative");
  return words.filter((word) => word.length >= least).length;
}
"#;

pub const LONG_JAVA: &str = r#"public class Words {
    static long countLong(String[] words, int least) {
        if (least < 0) throw new IllegalArgumentException("negative");
        long count = 0;
        for (String word : words) count += word.length() >= least ? 1 : 0;
        return count;
    }
}
"#;

pub const LONG_RUST: &str = r#"fn count_long(words: &[&str], least: i32) -> Result<usize, String> {
    if least < 0 { return Err("negative".into()); }
    Ok(words.iter().filter(|word| word.len() as i32 >= least).count())
}
"#;

pub const SUM_JS: &str = r#"const [a, b] = require("fs").readFileSync(0, "utf8").split("\n").map(Number);
console.log(a + b);
"#;

pub const SUM_JAVA: &str = r#"public class Sum {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        long a = in.nextLong(), b = in.nextLong();
        System.out.println(a + b);
    }
}
"#;

pub const SUM_RUST: &str = r#"fn main() {
    let mut numbers = std::io::stdin().lines().map(|line| line.unwrap().parse::<i64>().unwrap());
    let (a, b) = (numbers.next().unwrap(), numbers.next().unwrap());
    println!("{}", a + b);
}
"#;

/// It is C++ too.
pub const SUM_C: &str = r#"#include <stdio.h>
int main(void) {
    long a, b;
    scanf("%ld %ld", &a, &b);
    printf("%ld\n", a + b);
}
"#;

pub const JAR_JS: &str = r#"class Jar {
  #size = 0;
  constructor(room) { this.room = room; }
  put(count) {
    if (this.#size + count > this.room) throw new RangeError("too many");
    this.#size += count;
  }
  size() { return this.#size; }
  show() { console.log("*".repeat(this.#size)); }
}
"#;

pub const JAR_JAVA: &str = r#"public class Jar {
    private int room, size;
    Jar(int room) { this.room = room; }
    void put(int count) {
        if (size + count > this.room) throw new IllegalStateException("too many");
        size += count;
    }
    int size() { return size; }
    void show() { System.out.println("*".repeat(size)); }
}
"#;

/// A folder with the task in `own/`, and with these files.
pub fn folder(task: Files, files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in task {
        scratch.write(&format!("own/{name}"), text);
    }
    for (name, text) in files {
        scratch.write(name, text);
    }
    scratch
}

/// Checks the first of the files.
pub fn check(task: Files, files: &[(&str, &str)]) -> Ran {
    folder(task, files).grader(&["check", "own", files[0].0, "--timeout", "20"])
}

/// The JSON report on the first of the files, in the sandbox.
pub fn report(task: Files, files: &[(&str, &str)]) -> Value {
    folder(task, files).report(&["check", "own", files[0].0, "--timeout", "20", "--sandbox"])
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(repo(&format!("tests/languages/fixtures/{name}"))).unwrap()
}
