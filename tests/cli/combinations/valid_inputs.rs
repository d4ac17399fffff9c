//! Rows for a task with an assumption, a maker of inputs and tuples of any length.

use super::*;

table! {
    file_assumption: File, nth_item(WITH_AN_ASSUMPTION, "");
    cmd_assumption: Cmd, nth_item(WITH_AN_ASSUMPTION, SPEAKS_THE_PROTOCOL);
    file_maker: File, nth_item(WITH_A_MAKER, "");
    bin_maker: Bin, nth_item(WITH_A_MAKER, SPEAKS_THE_PROTOCOL);
}

const CASES: &str = "task: own
cases:
  - {name: first, args: {items: [4, 9, 2], index: 0}, expect: 4}
  - {name: second, args: {items: [4, 9, 2], index: 1}, expect: 9}
  - {name: last, args: {items: [7, 1, 5, 3], index: 3}, expect: 3, hidden: true}
";

const NTH: &str = "def nth(items, index):\n    return items[index]\n";

const WITH_AN_ASSUMPTION: &[(&str, &str)] = &[
    (
        "task.yaml",
        "task: own
reference: ref.py
functions:
  nth: {args: {items: 'tuple[int, ...]', index: int(0..9)}, returns: int, assume: index < len(items)}
",
    ),
    ("cases.yaml", CASES),
    ("ref.py", NTH),
];

const WITH_A_MAKER: &[(&str, &str)] = &[
    (
        "task.yaml",
        "task: own\nreference: ref.py\ninputs: maker.py\nfunctions:\n  nth: {args: {items: 'list[int]', index: int}}\n",
    ),
    ("cases.yaml", CASES),
    ("ref.py", NTH),
    (
        "maker.py",
        "def nth(seed, size):\n    return {'items': list(range(size + 1)), 'index': seed % (size + 1)}\n",
    ),
];

const SPEAKS_THE_PROTOCOL: &str = r#"
import json, sys
for request in map(json.loads, sys.stdin):
    print(json.dumps({"id": request["id"], "result": nth(**request["args"])}))
"#;

fn nth_item(task_files: &'static [(&'static str, &'static str)], ending: &str) -> Exercise {
    Exercise {
        task: "own",
        task_files,
        right: format!("{NTH}{ending}"),
        mistake: ["items[index]", "items[0]"],
    }
}
