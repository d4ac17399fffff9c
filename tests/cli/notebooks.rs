//! Jupyter notebooks as solutions, in `check` and in `grade`.

use crate::class::{RIGHT, WRONG, class, grade, grades, marks};
use serde_json::{Value, json};

/// A notebook whose first cell is text, so that the first of these is cell 2.
pub fn notebook(code_cells: &[&str]) -> String {
    let mut cells = vec![json!({"cell_type": "markdown", "source": "# Write `def f(n)`"})];
    for code in code_cells {
        let lines: Vec<_> = code.split_inclusive('\n').collect();
        cells.push(json!({"cell_type": "code", "source": lines, "outputs": []}));
    }
    let metadata = json!({"kernelspec": {"language": "python"}});
    json!({"cells": cells, "metadata": metadata, "nbformat": 4}).to_string()
}

const MAGICS: &str = "%matplotlib inline\n!pip install nothing\nimport math";

fn check(code_cells: &[&str]) -> Value {
    let scratch = class(&[]);
    scratch.write("hw.ipynb", notebook(code_cells));
    scratch.report(&["check", "hw.ipynb", "--cases", "t"])
}

#[test]
fn a_notebook_runs_without_its_magics_and_leaves_its_folder_as_it_was() {
    let cells = [
        MAGICS,
        "%%bash\nls -l",
        "from helper import size",
        "%%time\ndef f(n):\n    return (size(n)\n            % 10**9)",
        "display(f(1))\nf?",
    ];
    let scratch = class(&[
        ("hw.ipynb", &notebook(&cells)),
        ("helper.py", "size = abs\n"),
    ]);
    scratch
        .grader(&["check", "in/hw.ipynb", "--cases", "t"])
        .exits(0);
    let files = scratch.path("in").read_dir().unwrap().flatten();
    assert_eq!(files.filter(|entry| entry.path().is_file()).count(), 2);
}

#[test]
fn a_finding_names_the_cell_and_its_own_line() {
    let wrong = "def digit_sum(number):
    number, total = abs(number), 0

    while number > 1:
        total += number % 10; number //= 10
    return total";
    let scratch = class(&[]);
    scratch.grader(&["new", "digits"]).exits(0);
    scratch.write("hw.ipynb", notebook(&[MAGICS, wrong, "x = 1"]));
    let report = scratch.report(&[
        "check", "hw.ipynb", "--cases", "digits", "--hints", "repair",
    ]);
    let finding = &report["findings"][0];
    assert_eq!(
        finding["suspects"][0],
        json!({"file": "hw.ipynb:cell 3", "line": 4})
    );
    assert_eq!(finding["quote"]["first_line"], 2);
    assert_eq!(finding["quote"]["lines"].as_array().unwrap().len(), 4);
    let repair = &finding["repair"];
    assert_eq!(
        [&repair["file"], &repair["line"]],
        [&json!("hw.ipynb:cell 3"), &json!(4)]
    );

    for (code, line) in [
        ("def f(n):\n    return 1 / 0", 2),
        ("x = 1\ny = 2\ndef f(n)", 3),
    ] {
        let report = check(&[MAGICS, code]);
        let place = &report["findings"][0]["place"];
        assert_eq!(
            [&place["file"], &place["line"]],
            [&json!("hw.ipynb:cell 3"), &json!(line)]
        );
        assert!(!report.to_string().contains("grader-notebook"));
    }
}

#[test]
fn a_whole_programs_crash_names_its_cell() {
    let scratch = crate::own_tasks::task("program: true", &["name: c, stdin: [0], expect: 1"]);
    scratch.write(
        "hw.ipynb",
        notebook(&[MAGICS, "n = int(input())\nprint(1 // n)"]),
    );
    scratch
        .grader(&["check", "hw.ipynb", "--cases", "t"])
        .exits(1)
        .says("hw.ipynb:cell 3:2")
        .never_says("grader-notebook");
}

#[test]
fn in_a_class_a_notebook_is_a_solution_like_any_other() {
    let right = notebook(&[MAGICS, RIGHT]);
    let exported = format!("# In[1]:\nimport math\n\n# In[2]:\n{RIGHT}");
    let scratch = class(&[
        ("ann.ipynb", &right),
        ("ben/hw.ipynb", &notebook(&["ZERO = 0", WRONG])),
        ("ben/.ipynb_checkpoints/hw-checkpoint.ipynb", &right),
        ("both/hw.ipynb", &right),
        ("both/hw.py", &exported),
        ("cut.ipynb", &right[..40]),
        ("differ/hw.ipynb", &right),
        ("differ/hw.py", WRONG),
        ("helped/hw.ipynb", &right),
        ("helped/tools.py", "ZERO = 0\n"),
        ("r.ipynb", &right.replace("python", "R")),
    ]);
    grade(&scratch, &["--stage", "staged"]).exits(0);
    let expected = [
        "ann 3 graded",
        "ben 1 graded",
        "both 3 graded",
        "cut 0 broken",
        "differ 1 graded",
        "helped 3 graded",
        "r 0 broken",
    ];
    assert_eq!(marks(&scratch), expected);
    let reason = &grades(&scratch, "out")["cut"]["reason"];
    assert!(
        reason.starts_with("`cut.ipynb` cannot be read as a Jupyter notebook"),
        "{reason}"
    );
    let page = scratch.read("out/students/ben.html");
    assert!(
        page.contains("hw.ipynb:cell 3") && page.contains("ZERO") && !page.contains("cell_type")
    );
    assert!(scratch.read("staged/ann/ann.ipynb.py").ends_with(RIGHT));
}
