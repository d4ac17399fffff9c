"""schemas.py FOLDER: the shipped tasks, and the tasks, reports and protocol lines in FOLDER, fit `grader schema`."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema
import yaml


def validate(subject: str, documents: dict[str, object], faulty: object) -> None:
    schema = json.loads(subprocess.check_output([os.environ["GRADER"], "schema", subject]))
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    assert documents, f"nothing to validate as {subject}"
    assert not validator.is_valid(faulty), f"the {subject} schema accepts {faulty}"
    for name, document in documents.items():
        for error in validator.iter_errors(document):
            sys.exit(f"{name}: {error.json_path}: {error.message[:500]}")
    print(f"ok: {len(documents)} documents fit the {subject} schema")


def main() -> None:
    scratch = Path(sys.argv[1])
    files = [path for folder in (Path("cases"), Path("examples"), scratch) for path in folder.rglob("*.yaml")]
    tasks = {str(path): yaml.safe_load(path.read_bytes()) for path in files if path.name == "task.yaml"}
    cases = {str(path): yaml.safe_load(path.read_bytes()) for path in files if path.name != "task.yaml"}
    reports = {str(path): json.loads(path.read_bytes()) for path in scratch.glob("*.json")}
    lines = {line: json.loads(line) for path in scratch.glob("*.jsonl") for line in path.read_text().splitlines()}
    validate("task", tasks, faulty={"task": "a", "titel": "b"})
    validate("cases", cases, faulty={"task": "a", "cases": [{"name": "b", "args": {}, "expcet": 1}]})
    validate("report", reports, faulty={"version": 1})
    validate("protocol", lines, faulty={"result": 1})


if __name__ == "__main__":
    main()
