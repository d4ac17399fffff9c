//! Java as students write it.

use crate::support::*;
use crate::tasks::*;

#[test]
fn neither_the_names_nor_a_main_nor_other_files_get_in_the_way() {
    let homework = "\u{feff}package school.first;\r
import java.util.*;\r
public final class Задача extends Checked {\r
    private final Scanner in = new Scanner(System.in);\r
    private long countLong(List<String> words, int least) {\r
        System.out.printf(\"debug %s\", words);\r
        check(least);\r
        return words.stream().filter(word -> word.length() >= least).count();\r
    }\r
    public static void main(String... args) { System.exit(3); }\r
}";
    let helper = "package school.first;
class Checked { void check(int least) { if (least < 0) throw new IllegalArgumentException(); } }";
    let files = [
        ("homework (1).java", homework),
        ("Checked.java", helper),
        ("Draft.java", "class Draft {"),
    ];
    assert_eq!(
        column(&report(LONG, &files), "cases", "verdict"),
        ["pass"; 3]
    );
}

#[test]
fn large_integers_stay_exact() {
    let source = "import java.math.BigInteger;
class Next { static BigInteger next(BigInteger n) { return n.add(BigInteger.ONE); } }";
    check(NEXT, &[("Next.java", source)]).exits(0);
}

#[test]
fn an_exception_an_exit_and_an_endless_recursion_are_shown_at_their_lines() {
    let source = "class Words {
    static int countLong(String[] words, int least) {
        if (least < 0) return countLong(words, least) + 1;
        if (least == 3) System.exit(0);
        return words[0].length();
    }
}";
    check(LONG, &[("Words.java", source)])
        .exits(1)
        .says("0 passed, 3 failed")
        .says("StackOverflowError")
        .says("Words.java:3")
        .says("It exits instead of returning")
        .says("Words.java:4")
        .says("ArrayIndexOutOfBoundsException")
        .says("Words.java:5");
}

#[test]
fn a_programs_exception_is_shown_at_its_line() {
    check(
        SUM,
        &[(
            "Sum.java",
            &SUM_JAVA.replace("a + b", "Math.toIntExact(a + b)"),
        )],
    )
    .exits(1)
    .says("1 passed, 1 failed")
    .says("ArithmeticException: integer overflow")
    .says("Sum.java:5");
}

#[test]
fn steps_tell_what_the_file_lacks() {
    check(JAR, &[("Jars.java", &JAR_JAVA.replace("Jar", "Jars"))])
        .exits(1)
        .says("The file has no class `Jar`, but it has `Jars`");
    check(JAR, &[("Jar.java", &JAR_JAVA.replace("show", "print"))])
        .exits(1)
        .says("1 passed, 1 failed")
        .says("method show()");
}

#[test]
fn a_step_may_declare_loop_and_end_in_an_expression() {
    let cases = r#"task: own
cases:
  - name: several statements
    steps:
      - Jar jar = new Jar(9);
      - {run: 'for (int i = 0; i < 3; i++) { jar.put(1); } jar.size()', expect: 3}
      - {run: 'int before = jar.size(); jar.put(2); List.of(before, jar.size(), ";")', expect: [3, 5, ;]}
      - {run: 'if (jar.size() > 9) jar.put(1); else jar.show()', expect_output: '*****'}
      - {run: jar.put(9), expect_error: {type: RuntimeException, message: too many}}
"#;
    check(JAR, &[("Jar.java", JAR_JAVA), ("own/cases.yaml", cases)]).exits(0);
}
