//! Rust as students write it.

use crate::support::*;
use crate::tasks::*;

#[test]
fn helpers_own_types_tests_and_prints_do_not_get_in_the_way() {
    let source = r#"#![deny(warnings)]
#[derive(Debug)]
enum Problem { Negative(i32) }
fn holds(test: impl Fn(usize) -> bool, length: usize) -> bool { test(length) }
fn count_long(words: &Vec<String>, least: i32) -> Result<usize, Problem> {
    print!("{:?}", dbg!(words));
    if least < 0 { return Err(Problem::Negative(least)); }
    Ok(words.iter().filter(|word| holds(|length| length as i32 >= least, word.len())).count())
}
fn main() { std::process::exit(3) }
#[cfg(test)]
mod tests { #[test] fn fails() { panic!() } }
"#;
    let report = report(LONG, &[("words.rs", source)]);
    assert_eq!(column(&report, "cases", "verdict"), ["pass"; 3]);
}

#[test]
fn large_integers_stay_exact_inside_an_option_from_a_module() {
    let source = "mod one;\nfn next(n: i128) -> Option<i128> { n.checked_add(one::ONE) }";
    check(
        NEXT,
        &[("next.rs", source), ("one.rs", "pub const ONE: i128 = 1;")],
    )
    .exits(0);
}

#[test]
fn a_panic_and_an_endless_recursion_are_crashes() {
    let source = "fn count_long(words: Vec<String>, least: i64) -> usize {
    if least == 3 { return count_long(words.clone(), least) / 2 + words.len(); }
    assert!(least >= 0);
    words.len() - 1
}";
    let report = report(LONG, &[("words.rs", source)]);
    assert_eq!(column(&report, "cases", "verdict"), ["crash"; 3]);
    let findings = report["findings"].to_string();
    for words in [
        "has overflowed its stack",
        "attempt to subtract with overflow",
        "words.len() - 1",
    ] {
        assert!(findings.contains(words), "{findings}");
    }
}

#[test]
fn a_programs_panic_is_shown_at_its_line() {
    check(SUM, &[("sum.rs", &SUM_RUST.replace("i64", "i32"))])
        .exits(1)
        .says("attempt to add with overflow")
        .says("sum.rs:4");
}
