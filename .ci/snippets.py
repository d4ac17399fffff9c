"""Runs the shell steps of action.yml, the release workflow, docs/ci.md and examples/gradescope.

Checkouts and artifacts are imitated by copying folders. The action is given $GRADER instead of building one;
with --build-action, that build is what gets checked.
"""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parent.parent
GRADER = os.environ["GRADER"]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
SNIPPETS = dict(re.findall(r"```yaml\n# (.*?)\n(.*?)```", (ROOT / "docs/ci.md").read_text(), re.DOTALL))
PUBLISHED_ACTION = "OWNER/grader@v0.1.0"
# SC2153 takes variables from the environment for misspellings of each other.
SHELLCHECK = ["shellcheck", "--shell=bash", "--exclude=SC2153", "-"]
NO_LANDLOCK = {"GRADER_LANDLOCK_ABI": "0"}
RIGHT = (ROOT / "tests/fixtures/habits/2048_plain.py").read_text()
WRONG = (ROOT / "examples/student_2048.py").read_text()
OTHER_TASK = (ROOT / "tests/fixtures/habits/arkanoid_plain.py").read_text()


def folder(files: dict[str, str] | None = None) -> Path:
    made = Path(tempfile.mkdtemp())
    for name, text in (files or {}).items():
        (made / name).parent.mkdir(parents=True, exist_ok=True)
        (made / name).write_text(text)
    return made


def shell(script: str, cwd: Path, env: dict[str, str]) -> str:
    """Lints and runs a step, and returns what it printed. A step that fails raises CalledProcessError."""
    if subprocess.run(SHELLCHECK, input=f"set -e\n{script}", text=True).returncode:
        sys.exit(f"shellcheck refuses:\n{script}")
    command = ["bash", "-eo", "pipefail", "-c", script]
    env = {**os.environ, "CI": "true", **env}
    return subprocess.check_output(command, cwd=cwd, env=env, text=True, stderr=subprocess.STDOUT)


@contextmanager
def expect(what: str, code: int = 0, text: str = "") -> Iterator[None]:
    """The steps inside must end with this exit code; one that fails must have printed this text."""
    ended, output = 0, ""
    try:
        yield
    except subprocess.CalledProcessError as error:
        ended, output = error.returncode, error.output
    if ended != code or text not in output:
        sys.exit(f"{output}\nFAILED: {what}: exit code {ended}; wanted {code} and {text!r}")
    print(f"ok: {what}", flush=True)


def run_action(given: dict[str, object], workspace: Path, machine: dict[str, str] | None = None) -> None:
    inputs = {name: str(given.get(name, about.get("default", ""))) for name, about in ACTION["inputs"].items()}
    assert set(given) <= set(inputs), f"unknown input among {list(given)}"
    runner = {
        "GITHUB_ACTIONS": "true",
        "GITHUB_ACTION_PATH": str(ROOT),
        "GITHUB_WORKSPACE": str(workspace),
        "GITHUB_STEP_SUMMARY": str(workspace / "summary.md"),
        "RUNNER_TEMP": str(folder()),
    }
    for step in ACTION["runs"]["steps"]:
        assert "${{" not in step["run"], "inputs must reach a script through env"
        if "if" not in step or {"inputs.grader == ''": not inputs["grader"]}[step["if"]]:
            env = {key: inputs[value.strip("${ }").split(".")[1]] for key, value in step.get("env", {}).items()}
            shell(step["run"], workspace, {**runner, **env, **(machine or {})})


def run_workflow(text: str, head: Path, base: Path) -> None:
    commits = {None: head, "${{ github.event.pull_request.base.sha }}": base}
    artifacts = {}
    for job in yaml.safe_load(text)["jobs"].values():
        workspace = folder()
        for step in job["steps"]:
            uses, given = step.get("uses", ""), step.get("with", {})
            path = workspace / given.get("path", "")
            if "run" in step:
                shell(step["run"], workspace, {"CARGO_TARGET_DIR": "target"})
            elif uses.startswith("actions/checkout@"):
                shutil.copytree(commits[given.get("ref")], path, dirs_exist_ok=True)
            elif uses.startswith("actions/upload-artifact@"):
                artifacts[given["name"]] = (path.name, path.read_bytes())
            elif uses.startswith("actions/download-artifact@"):
                name, content = artifacts[given["name"]]
                path.mkdir()
                (path / name).write_bytes(content)
            else:
                assert uses in (PUBLISHED_ACTION, "./base/grader"), uses
                run_action({**given, "grader": GRADER}, workspace)


def run_pipeline(text: str, solution: str, wheel: Path) -> None:
    jobs: dict[str, Any] = yaml.safe_load(text)
    before = jobs.pop("default", {}).get("before_script", [])
    workspace = folder({"solution.py": solution})
    for job in jobs.values():
        total = job.get("parallel", 1)
        for index in range(1, total + 1):
            env = {"GRADER_WHEEL": str(wheel), "CI_NODE_INDEX": str(index), "CI_NODE_TOTAL": str(total)}
            shell("\n".join(before + job["script"]), workspace, env)
        artifacts = job.get("artifacts", {})
        for pattern in [*artifacts.get("paths", []), *artifacts.get("reports", {}).values()]:
            assert list(workspace.glob(pattern)), f"no artifact {pattern}"


def pack_wheel(version: str) -> Path:
    """$GRADER as a wheel, which saves a build. install.sh tries the real one."""
    name = f"grader-{version}"
    wheel = folder() / f"{name}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.write(GRADER, f"{name}.data/scripts/grader")
        archive.writestr(f"{name}.dist-info/METADATA", f"Metadata-Version: 2.1\nName: grader\nVersion: {version}\n")
        archive.writestr(f"{name}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: py3-none-any\n")
        archive.writestr(f"{name}.dist-info/RECORD", "")
    return wheel


def lint_workflows() -> None:
    """With the action made local, actionlint checks its metadata and the inputs that it is given too."""
    workflows = {name: text.replace(PUBLISHED_ACTION, "./base/grader") for name, text in SNIPPETS.items()}
    repository = folder({**workflows, "base/grader/action.yml": (ROOT / "action.yml").read_text()})
    with expect("actionlint accepts the snippets and the action"):
        shell("git init --quiet && actionlint", repository, {})


def check_action() -> None:
    workspace = folder({"my $(touch oops) file.py": RIGHT, "wrong.py": WRONG})
    with expect("the action takes its inputs as plain text"):
        run_action({"grader": GRADER, "tasks": "2048", "file": "my $(touch oops) file.py"}, workspace)
        assert not (workspace / "oops").exists() and (workspace / "summary.md").read_text()
    with expect("the action passes on the gate, reports and arguments"):
        more = {"min-score": 50, "reports": "json=a.json\ntap=a.tap\n", "args": "--timeout=5\n--strict"}
        run_action({"grader": GRADER, "tasks": "2048", "file": "wrong.py", **more}, workspace)
        assert (workspace / "a.json").exists() and (workspace / "a.tap").exists()
    with expect("the action wants its tasks named", 2, "Name the tasks"):
        run_action({"grader": GRADER, "tasks": " \n", "file": "wrong.py"}, workspace)
    with expect("the action keeps a solution from writing to the workspace", 1, "PermissionError"):
        writer = folder({"solution.py": f"open({str(workspace / 'oops')!r}, 'w')\n{RIGHT}"})
        run_action({"grader": GRADER, "tasks": "2048", "file": writer / "solution.py"}, workspace)
    right: dict[str, object] = {"grader": GRADER, "tasks": "2048", "file": folder({"a.py": RIGHT}) / "a.py"}
    with expect("without Landlock the action refuses", 2, "cannot enforce the sandbox"):
        run_action(right, workspace, NO_LANDLOCK)
    with expect("without Landlock the action runs when its sandbox is off"):
        run_action({**right, "sandbox": "false"}, workspace, NO_LANDLOCK)
    with expect("the action takes no other word for off", 2, "true or false"):
        run_action({**right, "sandbox": "nope"}, workspace)


def check_simple_workflow(text: str) -> None:
    for what, solution, code in [("right", RIGHT, 0), ("wrong", WRONG, 1), ("other task's", OTHER_TASK, 1)]:
        with expect(f"GitHub, {what} solution", code, "::error " if code else ""):
            run_workflow(text, folder({"solution.py": solution}), folder())


def check_fork_recipe(text: str) -> None:
    """The solution always answers that the game is over."""
    over = '[["G","A","M","E"],["O","V","E","R"],["G","A","M","E"],["O","V","E","R"]]'
    program = r"""fn main() {
        for line in std::io::stdin().lines() {
            let line = line.unwrap();
            let id = line.split([':', ',']).nth(1).unwrap();
            println!("{{\"id\":{id},\"result\":{}}}", r#"ANSWER"#);
        }
    }"""
    package = 'name = "solution"\nversion = "0.1.0"\n'
    cases = "task: 2048\ncases:\n- {name: stuck, args: {state: %s, move: up}, expect: %s}\n"
    stuck = [[2, 4, 2, 4], [4, 2, 4, 2]] * 2
    base = folder({"cases/a.yaml": cases % (stuck, over), "baseline.txt": ""})
    for what, answer, code in [("a right solution", over, 0), ("a wrong one that edits cases and baseline", "0", 1)]:
        head = {
            "Cargo.toml": f'[package]\n{package}edition = "2021"\n',
            "Cargo.lock": f"version = 4\n[[package]]\n{package}",
            "src/main.rs": program.replace("ANSWER", answer),
            "cases/a.yaml": cases % (stuck, answer),
            "baseline.txt": "2048/a/stuck\n",
        }
        with expect(f"from a fork, {what}", code, "::error " if code else ""):
            run_workflow(text, folder(head), base)


def check_release(wheel: Path, version: str) -> None:
    workspace = folder({"LICENSE": "", "tests/fixtures/habits/2048_plain.py": RIGHT})
    shutil.copytree(wheel.parent, workspace / "dist")
    env = {"PLATFORM": "here", "RUNNER_TEMP": str(folder()), "GITHUB_REF_NAME": f"v{version}"}
    jobs = yaml.safe_load((ROOT / ".github/workflows/release.yml").read_text())["jobs"]
    with expect("the release's archive holds a working binary"):
        shell("\n".join(step.get("run", "") for step in jobs["build"]["steps"]), workspace, env)
        shell("tar -xzf dist/grader-here.tar.gz && ./grader list", workspace, {})


def check_gradescope(wheel: Path, machine: dict[str, str]) -> None:
    root = folder()
    for above in (root, root.parent):
        above.chmod(0o755)
    env = {"AUTOGRADER_ROOT": str(root), **machine}
    closed = [str(root / name) for name in ("source/setup.sh", "venv/bin/grader")]
    careful = f"""for path in {closed}:
    try:
        open(path, "rb")
    except PermissionError:
        continue
    raise RuntimeError(path)
{RIGHT}"""
    shutil.copytree(ROOT / "examples/gradescope", root / "source")
    shutil.copy(wheel, root / "source")
    with expect("Gradescope, setup"):
        shell("source/setup.sh", root, env)
    if machine and os.geteuid() != 0:
        folder({"solution.py": RIGHT}).rename(root / "submission")
        with expect("Gradescope, without Landlock or root (run this as root for the rest)", 2, "only root"):
            shell("source/run_autograder", root, env)
        return
    for what, files, lowest, highest in [
        ("right", {"my work/solution.py": RIGHT}, 100, 100),
        ("confined", {"solution.py": careful}, 100, 100),
        ("wrong", {"solution.py": WRONG}, 1, 99),
        ("broken", {"solution.py": "def move2048(:"}, 0, 0),
        ("empty", {"solution.py": ""}, 0, 0),
        ("missing", {"notes.txt": ""}, 0, 0),
    ]:
        shutil.rmtree(root / "submission", ignore_errors=True)
        folder(files).rename(root / "submission")
        with expect(f"Gradescope, {what} solution"):
            shell("source/run_autograder", root, env)
            results = json.loads((root / "results/results.json").read_text())
            assert lowest <= results["score"] <= highest and results["output"], results
    with expect("Gradescope, faulty cases give no mark", 1, "a.yaml"):
        folder({"a.yaml": "task: 2048\ncasez: []\n"}).rename(root / "source/cases")
        (root / "submission/solution.py").write_text(RIGHT)
        shell("source/run_autograder", root, env)
    assert not (root / "results/results.json").exists()


def main() -> None:
    if sys.argv[1:] == ["--build-action"]:
        with expect("the action builds its own grader"):
            run_action({"tasks": "2048", "file": "solution.py"}, folder({"solution.py": RIGHT}))
        return
    version = subprocess.check_output([GRADER, "--version"], text=True).split()[1]
    wheel = pack_wheel(version)
    lint_workflows()
    check_action()
    check_simple_workflow(SNIPPETS.pop(".github/workflows/check.yml"))
    check_fork_recipe(SNIPPETS.pop(".github/workflows/gate.yml"))
    for name, text in SNIPPETS.items():
        assert name.startswith(".gitlab-ci.yml"), f"nothing runs the snippet {name}"
        for what, solution, code in [("right", RIGHT, 0), ("wrong", WRONG, 1)]:
            with expect(f"{name}, {what} solution", code, "FAILED" if code else ""):
                run_pipeline(text, solution, wheel)
    check_release(wheel, version)
    check_gradescope(wheel, {})
    check_gradescope(wheel, NO_LANDLOCK)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as tempfile.tempdir:
        main()
