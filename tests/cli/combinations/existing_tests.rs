//! Rows for tasks whose cases are the tests of another framework.

use super::*;

table! {
    file_unittest: File, tested_by(&[("task.yaml", UNITTEST_TASK), VISIBLE, HIDDEN, REFERENCE]);
    file_junit: File, tested_by(&[("task.yaml", JUNIT_TASK), RUNNER, ("near.txt", "3 -4"), ("far.txt", "-90"), REFERENCE]);
}

const RIGHT: &str = "def distance(number):\n    return abs(number)\n";
const REFERENCE: (&str, &str) = ("teacher/right.py", RIGHT);

const UNITTEST_TASK: &str = "task: own
reference: teacher/right.py
tests:
  command: python3 -m unittest
  files: [test_near.py]
  hidden: [test_far.py]
  solution: ruler.py
";
const VISIBLE: (&str, &str) = (
    "test_near.py",
    "import unittest, ruler
class Near(unittest.TestCase):
    def test_right(self): self.assertEqual(ruler.distance(3), 3)
    def test_left(self): self.assertEqual(ruler.distance(-4), 4)
",
);
const HIDDEN: (&str, &str) = (
    "test_far.py",
    "import unittest, ruler
class Far(unittest.TestCase):
    def test_left(self): self.assertEqual(ruler.distance(-90), 90)
",
);

const JUNIT_TASK: &str = "task: own
reference: teacher/right.py
tests:
  command: python3 runner.py near.txt far.txt > {junit}
  files: [runner.py, near.txt]
  hidden: [far.txt]
  solution: ruler.py
";
const RUNNER: (&str, &str) = (
    "runner.py",
    "import sys, ruler
print('<testsuite>')
for number in [int(word) for name in sys.argv[1:] for word in open(name).read().split()]:
    failure = '' if ruler.distance(number) == abs(number) else '<failure/>'
    print(f'<testcase name=\"{number}\">{failure}</testcase>')
print('</testsuite>')
",
);

fn tested_by(task_files: &'static [(&'static str, &'static str)]) -> Exercise {
    Exercise {
        right: RIGHT.into(),
        ..teachers(task_files, "")
    }
}
