//! Rows for steps, a prelude and rules on the source.

use super::*;

table! {
    file_steps: File, walker(["abs(", "int("]);
    file_source_rule: File, walker(["abs(", "(lambda gap: max(gap, -gap))("]);
}

const TASK: &str = "task: own\nprelude: given.py\nsource: {forbid: [lambda], require: [class]}\n";
const GIVEN: &str = "class Walker:\n    def __init__(self, place):\n        self.place = place\n";
const CASES: &str = "task: own
cases:
  - {name: right, steps: [walker = Homing(3), {run: walker.way_home(), expect: 3}]}
  - {name: left, steps: [{run: print(Homing(-4).way_home()), expect_output: '4'}]}
  - {name: nowhere, steps: [{run: Homing('x').way_home(), expect_error: TypeError}], hidden: true}
";
const HOMING: &str = "
class Homing(Walker):
    def way_home(self):
        return distance(self.place)
";

fn walker(mistake: [&'static str; 2]) -> Exercise {
    let files = &[
        ("task.yaml", TASK),
        ("given.py", GIVEN),
        ("cases.yaml", CASES),
    ];
    Exercise {
        mistake,
        ..teachers(files, HOMING)
    }
}
