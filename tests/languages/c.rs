//! C and C++ programs, and what the sanitizers add to their failures.

use crate::support::*;
use crate::tasks::*;

#[test]
fn a_failure_is_explained_at_its_line_and_keeps_its_verdict() {
    for (sum, verdicts, words) in [
        (
            "(long)((int)a + (int)b)",
            ["pass", "wrong"],
            "overflows: 2000000000 + 2000000000 does not fit",
        ),
        ("*(volatile long *)0", ["crash"; 2], "null pointer"),
        (
            "((long *)calloc(2, 8))[2]",
            ["wrong"; 2],
            "It reads outside the bounds",
        ),
    ] {
        let source = SUM_C.replace("a + b", sum);
        let source = format!("#include <stdlib.h>\n{source}");
        let report = report(SUM, &[("sum.c", &source)]);
        let finding = &report["findings"][0];
        assert!(
            finding["message"].as_str().unwrap().contains(words),
            "{finding}"
        );
        assert_eq!(finding["suspects"][0]["line"], 6, "{finding}");
        assert_eq!(column(&report, "cases", "verdict"), verdicts);
    }
}

#[test]
fn an_empty_vector_is_explained_at_the_students_line() {
    let source = "#include <cstdio>\n#include <vector>
int main() {
    std::vector<long> numbers;
    std::printf(\"%ld\", numbers[0]);
}";
    check(SUM, &[("sum.cpp", source)])
        .exits(1)
        .says("It goes outside a container")
        .says("sum.cpp:5");
}

#[test]
fn a_right_answer_passes_whatever_the_sanitizers_would_say() {
    let source = SUM_C.replace("long a, b;", "long a, b; volatile int n = 2147483647; n++;");
    check(SUM, &[("sum.c", &source)]).exits(0);
}

#[test]
fn a_hidden_case_is_not_explained() {
    let source = SUM_C.replace("a + b", "b ? (long)((int)a + 2147483647) : a");
    check(PIPED_SUM, &[("sum.c", &source)])
        .exits(1)
        .says("1 passed, 1 failed")
        .never_says("overflows");
}

#[test]
fn a_void_main_exits_with_0_and_keeps_its_lines() {
    let source = SUM_C.replace("int main", "void main");
    check(SUM, &[("sum.c", &source)]).exits(0);
    check(SUM, &[("sum.c", &source.replace("a + b", "a + c"))])
        .exits(1)
        .says("sum.c:5");
}

#[test]
fn files_beside_it_are_linked_if_it_needs_them() {
    let source = format!(
        "#include \"add.h\"\n{}",
        SUM_C.replace("a + b", "add(a, b)")
    );
    let files = [
        ("sum.c", &*source),
        ("add.h", "long add(long, long);"),
        ("add.c", "long add(long a, long b) { return a + b; }"),
        ("other.c", "int main(void) { return 1; }"),
    ];
    check(SUM, &files).exits(0);
    let draft = "int printf(char *text) { not done }";
    check(SUM, &[("sum.c", SUM_C), ("draft.c", draft)]).exits(0);
}

#[test]
fn it_cannot_solve_a_task_of_functions() {
    check(LONG, &[("sum.c", SUM_C)])
        .exits(2)
        .says("a C file can only be a whole program");
}
