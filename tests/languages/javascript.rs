//! JavaScript as students write it.

use crate::support::*;
use crate::tasks::*;

#[test]
fn a_function_is_found_however_the_file_ends() {
    for ending in [
        "module.exports = countLong;",
        "exports.countLong = countLong;",
        "export { countLong }; await countLong([], 1);",
        "require('assert').equal(countLong([], 1), 3); process.exit(0);",
        "describe('words', () => {});",
        "setInterval(() => console.log('tick'), 1); prompt('Name?');",
    ] {
        check(LONG, &[("words.js", &format!("{LONG_JS}{ending}"))]).exits(0);
    }
}

#[test]
fn a_module_may_import_a_helper_print_and_be_saved_on_windows() {
    let module = "\u{feff}import { isLong } from './helper.js';\r
export default async function count_long(words, least) {\r
  process.stdout.write('{\"id\": 1, \"result\": 7}\\n');\r
  if (least < 0) throw 'negative';\r
  return words.filter((word) => isLong(word, least)).length;\r
}";
    let helper = "export const isLong = (word, least) => word.length >= least;";
    let report = report(LONG, &[("words.js", module), ("helper.js", helper)]);
    assert_eq!(column(&report, "cases", "verdict"), ["pass"; 3]);
}

#[test]
fn large_integers_come_as_bigints() {
    check(NEXT, &[("next.js", "const next = (n) => n + 1n;")]).exits(0);
    check(NEXT, &[("next.js", "const next = (n) => Number(n) + 1;")])
        .exits(1)
        .says("next(9007199254740993n)");
}

#[test]
fn a_slip_is_no_refusal_and_is_shown_at_its_line() {
    check(
        LONG,
        &[("words.js", &LONG_JS.replace("RangeError", "RangeErorr"))],
    )
    .exits(1)
    .says("2 passed, 1 failed")
    .says("ReferenceError: RangeErorr is not defined")
    .says("words.js:2  if (least < 0)");
}

#[test]
fn a_syntax_error_is_one_finding_in_a_script_and_in_a_module() {
    for name in ["words.js", "words.mjs"] {
        check(LONG, &[(name, &LONG_JS.replace(").length", ".length"))])
            .exits(1)
            .says("That explains 3 failures")
            .says(&format!("{name}:3"));
    }
}

#[test]
fn a_program_may_ask_in_any_of_the_usual_ways() {
    for program in [
        "const ask = require('prompt-sync')(); console.log(+ask('a? ') + +ask('b? '));",
        "const keys = require('readline-sync'); console.log(keys.questionInt('a? ') + keys.questionInt('b? '));",
        "console.log(+prompt('a? ') + +prompt('b? '));",
        "const lines = require('readline').createInterface({ input: process.stdin, output: process.stdout });
         lines.question('a? ', (a) => lines.question('b? ', (b) => { console.log(+a + +b); lines.close(); }));",
    ] {
        check(SUM, &[("sum.js", program)]).exits(0);
    }
}

#[test]
fn a_programs_exception_is_shown_at_its_line() {
    check(SUM, &[("sum.js", &SUM_JS.replace("a + b", "a.b.c"))])
        .exits(1)
        .says("TypeError")
        .says("sum.js:2  console.log(a.b.c);");
}

#[test]
fn steps_name_the_class_that_is_lacking() {
    check(JAR, &[("jar.js", &JAR_JS.replace("Jar", "Jars"))])
        .exits(1)
        .says("The file has no class `Jar`, but it has `Jars`");
}

#[test]
fn a_step_in_another_language_is_the_tasks_fault() {
    let cases = "task: own\ncases:\n  - {name: a, steps: [del jar]}\n";
    check(JAR, &[("jar.js", JAR_JS), ("own/cases.yaml", cases)])
        .exits(2)
        .says("cases.yaml:3: this step is not valid JavaScript");
}
