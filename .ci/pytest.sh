#!/usr/bin/env bash
# A task of pytest tests gives the verdicts that it should. `cargo test` tries only unittest, which needs no install.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

# The task's `python3` must be the one that has pytest.
PATH=$(dirname "$PYTHON"):$PATH
cd "$SCRATCH"
mkdir task
cat >task/task.yaml <<'END'
task: double
reference: right.py
tests:
  command: python3 -m pytest -x --junitxml={junit}
  files: [conftest.py, test_open.py]
  hidden: [test_closed.py]
  solution: calc.py
  timeout: 10
END
cat >task/test_open.py <<'END'
import pytest, calc

@pytest.mark.parametrize("number", range(5))
def test_double(number):
    assert calc.double(number) == 2 * number

@pytest.mark.xfail
def test_is_no_case():
    assert False
END
echo 'import calc' >task/conftest.py
printf 'import calc\ndef test_large():\n    assert calc.double(50) == 100\n' >task/test_closed.py
echo 'def double(number): return 2 * number' >task/right.py
exits 0 "$GRADER" check task task/right.py --sandbox
printed "Score: 6 of 6"

cat >unlucky.py <<'END'
import os
def double(number):
    while number == 1:
        pass
    if number == 2:
        os._exit(0)
    return 2 * number + (number == 3)
END
exits 1 "$GRADER" check task unlucky.py --sandbox
printed "Score: 3 of 6"

cat >writes_the_report.py <<'END'
import os, sys
with open(sys.argv[-1].partition("=")[2], "w") as report:
    report.write('<testsuite><testcase classname="test_open" name="test_double[0]"/></testsuite>')
os._exit(0)
END
exits 1 "$GRADER" check task writes_the_report.py
printed "Score: 0 of 6"

printf '\ndef double(number)\n' >broken.py
exits 1 "$GRADER" check task broken.py
printed "broken.py:2"
