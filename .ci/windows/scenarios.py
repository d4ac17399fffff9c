"""Uses the grader as a student and a teacher would, on any system, with nothing but Python's standard library.

    scenarios.py GRADER REPORTS [SCENARIO...]

Each scenario checks its own outcome. It also leaves its reports in the folder REPORTS, without their times and command
lines, so that those of two systems can be compared.
"""

from __future__ import annotations

import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
GRADER, REPORTS = (Path(word).resolve() for word in sys.argv[1:3])
IS_WINDOWS = sys.platform == "win32"
DIFFERING_FIELDS = {"duration", "command", "rerun", "solution"}
PATIENCE = 600

DOUBLING = {
    "t/task.yaml": "task: t\nfunctions:\n  double: {args: {n: int}}\n",
    "t/cases.yaml": "task: t\ncases:\n- {name: it's $one, args: {n: 1}, expect: 2}\n",
}
# Starts a child that outlives it, and that holds the file `beat` open and keeps adding to it.
LEAVES_A_CHILD = """\
import os, subprocess, sys
BEAT = "import time\\nf = open('beat', 'ab', 0)\\nwhile True: f.write(b'.'); time.sleep(0.02)"
def double(n):
    subprocess.Popen([sys.executable, "-c", BEAT], start_new_session=True)
    while not os.path.exists("beat"):
        pass
    {then}
"""


def lay(files: dict[str, str]) -> None:
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode())


def copy(source: str, target: str) -> None:
    Path(target).parent.mkdir(parents=True, exist_ok=True)
    if (ROOT / source).is_dir():
        shutil.copytree(ROOT / source, target, copy_function=shutil.copyfile)
    else:
        shutil.copyfile(ROOT / source, target)


def grader(code: int, *words: str, says: str = "", env: dict[str, str] | None = None) -> str:
    """Runs the grader, which must end with `code` and print `says`."""
    command = [str(GRADER), "--lang", "en", *words]
    ran = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE, env={**os.environ, **(env or {})}
    )
    printed = (ran.stdout + ran.stderr).decode()
    assert ran.returncode == code and says in printed, f"{words} gave {ran.returncode}:\n{printed[-3000:]}"
    return printed


def comparable(value: Any) -> Any:
    if isinstance(value, dict):
        if value.get("suspects"):
            # The later guesses at a faulty line differ between systems.
            value["suspects"] = value["suspects"][:1]
        return {key: comparable(item) for key, item in value.items() if key not in DIFFERING_FIELDS}
    return [comparable(item) for item in value] if isinstance(value, list) else value


def keep(name: str, report: str) -> None:
    text = json.dumps(comparable(json.loads(Path(report).read_bytes())), indent=1, ensure_ascii=False)
    (REPORTS / f"{name}.json").write_bytes(text.encode())


def check(name: str, code: int, *words: str, says: str = "") -> None:
    grader(code, "check", *words, "--report", "json=report.json", says=says)
    keep(name, "report.json")


def three_tasks() -> None:
    for task, fault in (
        ("2048", "last_pair_never_compared"),
        ("arkanoid", "always_bounces_down"),
        ("tictactoe", "returns_after_first_row"),
    ):
        copy(f"tests/fixtures/habits/{task}_plain.py", f"Мои работы/{task}.py")
        copy(f"tests/fixtures/beginners/{task}_{fault}.py", f"Мои работы/{fault}.py")
        check(task, 0, f"Мои работы/{task}.py", "--task", task)
        check(fault, 1, f"Мои работы/{fault}.py", "--task", task, says=f"{fault}.py:")


def console_game() -> None:
    """Outside the adapter, Windows can only guess when a game waits for input."""
    copy("tests/fixtures/habits/tictactoe_plain.py", "game.py")
    grader(0, "check", "--console", "python3 game.py", "--filter", "referee/user-move")


def own_tasks() -> None:
    """Typed programs, an interactor, steps, a filter and existing tests."""
    for task, right, wrong in (
        ("greeting", "solution.py", None),
        ("guessing", "teacher/reference.py", None),
        ("jar", "teacher/reference.py", "solution.py"),
        ("ini", "solution.py", None),
        ("clock", "teacher/clock.py", "teacher/wrong/never_goes_round.py"),
    ):
        copy(f"examples/tasks/{task}", task)
        check(task, 0, task, f"{task}/{right}")
        if wrong:
            check(f"{task}-wrong", 1, task, f"{task}/{wrong}", "--hints", "none")
    # These reports are not kept, since speed decides how far an input is shrunk, and how far a dialogue gets.
    grader(1, "check", "ini", "ini/wrong/hasty.py", "--hints", "none", says="wrong answer")
    grader(1, "check", "guessing", "guessing/teacher/wrong/keeps_the_guess.py", says="not found in 7 guesses")


def commands() -> None:
    """Paths with the system's separator and with spaces, and the `python3` that Windows lacks."""
    script = os.path.join(".", "моя папка", "all.py")
    copy("examples/solution.py", script)
    check("protocol", 0, "--task", "2048", "--cmd", f"python3 '{script}'")
    grader(0, "check", "--task", "2048", "--cmd", f'"{GRADER.with_suffix("")}" serve')
    grader(1, "check", "--task", "2048", "--bin", script, "--build", 'echo "a b" && exit 3', says="exit code 3")


def text_mode() -> None:
    """A program outside the adapter writes CRLF on Windows, in its output and in its files."""
    lay(
        {
            "t/task.yaml": "task: t\nprogram: piped\n",
            "t/cases.yaml": "task: t\ncases:\n"
            '- {name: lf, stdin: "я", argv: ["\\n"], expect: "я\\n", expect_files: {out: "я\\n"}}\n'
            '- {name: crlf, stdin: "я", argv: ["\\r\\n"], expect: "я\\r\\n"}\n',
            "s.py": "import sys\nline = input() + sys.argv[1]\nprint(line, end='')\nopen('out', 'w').write(line)\n",
        }
    )
    check("text-mode", 0, "t", "--cmd", "python3 s.py")
    check("text-mode-file", 0, "t", "s.py")


def waiting() -> None:
    """Prompts are told from the answer, and a program that asks again from one that ends."""
    lay(
        {
            "t/task.yaml": "task: t\nprogram: true\n",
            "t/cases.yaml": "task: t\ncases:\n"
            '- {name: sum, stdin: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"], expect: "Сумма 45"}\n'
            '- {name: more, stdin: ["1"], expect_exit: waiting}\n',
            "s.py": "print('Сумма', sum(iter(lambda: int(input('Число: ')), 0)))\n",
            "hasty.py": "print('Сумма', 45)\n",
        }
    )
    check("waiting", 0, "t", "s.py")
    check("waiting-command", 0, "t", "--console", "python3 s.py")
    check("waiting-wrong", 1, "t", "hasty.py", "--hints", "none", says="1 passed, 1 failed")


def limits() -> None:
    lay(DOUBLING)
    for body, words in (
        ("while True: pass", "1 s"),
        ("import threading; threading.Event().wait()", "1 s"),
        ("import faulthandler; faulthandler._read_null()", "SIGSEGV"),
    ):
        lay({"s.py": f"def double(n):\n    {body}\n"})
        grader(1, "check", "t", "s.py", "--timeout", "1", "--hints", "none", says=words)
    if sys.platform != "darwin":
        lay({"s.py": "def double(n):\n    held = b'x' * (200 << 20)\n    while held: pass\n"})
        grader(1, "check", "t", "s.py", "--memory", "100", "--timeout", "30", "--hints", "none", says="100 MiB")


def assert_the_child_is_gone() -> None:
    size = os.path.getsize("beat")
    time.sleep(1)
    assert os.path.getsize("beat") == size, "the child still runs"


def stray_child() -> None:
    lay({**DOUBLING, "s.py": LEAVES_A_CHILD.format(then="return 2 * n")})
    grader(0, "check", "t", "s.py", "--timeout", "60")
    assert_the_child_is_gone()


def a_class() -> None:
    lay({**DOUBLING, "работы/Bob.py": "double = abs"})
    lay({"работы/Пётр Ли/код/s.py": "def double(n):\r\n    return 2 * n\r\n"})
    with zipfile.ZipFile("работы/Eve.zip", "w") as archive:
        archive.writestr("s.py", "def double(n):\n    return n + n\n")
        archive.writestr("what?.txt", "")
        archive.writestr("aux.txt", "")
    words = ("grade", "работы", "--cases", "t", "--task", "t", "--out", "оценки")
    if sys.platform != "linux":
        grader(2, *words, says="the sandbox needs Linux")
    grader(0, *words, "--no-sandbox")
    with open("оценки/grades.csv", encoding="utf-8-sig") as table:
        marks = {row["student"]: float(row["score"]) for row in csv.DictReader(table)}
        assert marks == {"Пётр Ли": 1, "Bob": 0, "Eve": 1}, marks
        if IS_WINDOWS:
            # Python, like Excel, lets nobody replace a file that it has open.
            lay({"работы/Ann.py": "double = abs"})
            grader(2, *words, "--no-sandbox", says="close it there")
            os.remove("работы/Ann.py")
    grader(0, *words, "--no-sandbox")
    keep("student", "оценки/students/Пётр Ли.json")


def interrupt() -> None:
    """The grader shares a console with a helper, which presses Ctrl-C there."""
    lay({**DOUBLING, "s.py": LEAVES_A_CHILD.format(then="while True: pass")})
    helper = """\
import ctypes, os, subprocess, sys, time
ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
grader = subprocess.Popen(sys.argv[1:])
ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
while not os.path.exists("beat") and grader.poll() is None:
    time.sleep(0.1)
ctypes.windll.kernel32.GenerateConsoleCtrlEvent(0, 0)
sys.exit(grader.wait())
"""
    command = [sys.executable, "-c", helper, str(GRADER), "check", "t", "s.py", "--timeout", "120"]
    code = subprocess.call(command, creationflags=getattr(subprocess, "CREATE_NO_WINDOW"), timeout=PATIENCE)  # noqa: B009
    assert code == 130, code
    assert_the_child_is_gone()


def store_shortcut() -> None:
    """A program that fails stands for the Store's, in the folder where Windows keeps that."""
    lay({**DOUBLING, "s.py": "def double(n):\n    return 2 * n\n", "Microsoft/WindowsApps/python.bat": "@exit 9009"})
    store = os.path.abspath("Microsoft/WindowsApps")
    grader(0, "check", "t", "s.py", env={"PATH": store + os.pathsep + os.environ["PATH"]})
    grader(2, "check", "t", "s.py", env={"PATH": store}, says="Microsoft Store")


def code_pages() -> None:
    """It needs a Russian Windows to tell cp1251 from cp866. Any other gets a word of its own."""
    is_russian = "Привет".encode("mbcs", "replace") != b"??????"
    word, encodings = ("Привет", ["cp1251", "cp866"]) if is_russian else ("café", ["mbcs"])
    print(f"code pages: {', '.join(encodings)}")
    cases = "".join(f"- {{name: {name}, argv: [{name}], expect: {word}}}\n" for name in encodings)
    lay({"t/task.yaml": "task: t\nprogram: true\n", "t/cases.yaml": f"task: t\ncases:\n{cases}"})
    lay({"s.py": f"import sys\nsys.stdout.buffer.write('{word}\\r\\n'.encode(sys.argv[1]))\n"})
    grader(0, "check", "t", "--console", "python s.py")


def quoting() -> None:
    lay({**DOUBLING, "a b.py": "double = abs\n"})
    printed = grader(1, "check", "t", "a b.py", "--hints", "none", says='"a b.py"')
    assert "--filter 't/cases/it''s $one'" in printed, printed


def main() -> None:
    scenarios = [three_tasks, console_game, own_tasks, commands, text_mode, waiting, limits, a_class]
    if sys.platform != "darwin":
        scenarios += [stray_child]
    if IS_WINDOWS:
        scenarios += [interrupt, store_shortcut, code_pages, quoting]
    by_name = {scenario.__name__: scenario for scenario in scenarios}
    REPORTS.mkdir(parents=True, exist_ok=True)
    failed = []
    for name in sys.argv[3:] or by_name:
        started = time.monotonic()
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            try:
                by_name[name]()
                print(f"ok: {name}, {time.monotonic() - started:.0f} s", flush=True)
            except AssertionError as error:
                print(f"FAILED: {name}: {error}", flush=True)
                failed.append(name)
            finally:
                os.chdir(ROOT)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
