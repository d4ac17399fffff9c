"""A right parser."""

from __future__ import annotations

import json
import sys


def new_name(written: str, taken: dict[str, str] | dict[str, dict[str, str]]) -> str:
    name = written.strip()
    if not name or name in taken:
        raise ValueError(f"the name {name!r} is empty or used twice")
    return name


def parse(text: str) -> dict[str, dict[str, str]]:
    sections: dict[str, dict[str, str]] = {}
    section: dict[str, str] | None = None
    for line in map(str.strip, text.split("\n")):
        if not line or line.startswith(";"):
            continue
        if line.startswith("[") and line.endswith("]"):
            section = sections[new_name(line[1:-1], sections)] = {}
        elif section is not None and "=" in line:
            key, _, value = line.partition("=")
            section[new_name(key, section)] = value.strip()
        else:
            raise ValueError(f"cannot read the line {line!r}")
    return sections


try:
    print(json.dumps(parse(sys.stdin.buffer.read().decode())))
except ValueError as error:
    sys.exit(str(error))
