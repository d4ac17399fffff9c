//! What `--sandbox` stops. Each deed is first done without it, to show that the sandbox is what refuses.

use crate::support::*;
use crate::toy::*;
use serde_json::json;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;

#[track_caller]
fn all_pass_in_the_sandbox(toy: &Toy, flags: &[&str]) {
    let args = toy.args(&[&["--sandbox", "--verbose"], flags].concat());
    let ran = Ran::of(toy.scratch.command(&args).env("TEACHERS_TOKEN", "secret"));
    if kernel_can_sandbox() {
        ran.exits(0);
    } else {
        assert_eq!(ran.exits(2).says("sandbox").stdout, "");
    }
}

fn attempts(kind: Kind, deeds: &[impl AsRef<str>], answer: &str) -> Toy {
    let scripts: Vec<_> = deeds
        .iter()
        .map(|deed| format!("result = attempt(lambda: {})", deed.as_ref()))
        .collect();
    Toy::with(
        kind,
        scripts
            .iter()
            .map(|script| (script.as_str(), json!({"expect": answer}))),
    )
}

#[track_caller]
fn only_the_sandbox_refuses(deeds: &[impl AsRef<str>], prepare: impl Fn(&Scratch)) {
    let free = attempts(Kind::Cmd, deeds, "ok");
    prepare(&free.scratch);
    free.check(&["--verbose"]).exits(0);
    for kind in KINDS {
        let confined = attempts(kind, deeds, "refused");
        prepare(&confined.scratch);
        all_pass_in_the_sandbox(&confined, &[]);
    }
}

#[test]
fn a_solution_has_its_files_its_runtime_and_a_scratch_folder() {
    let scripts = [
        "assert open('data/words.txt').read() == 'words'",
        "import decimal, random, threading; random.SystemRandom().random()",
        "import tempfile; tempfile.TemporaryFile().write(b'x'); open(os.path.expanduser('~/file'), 'w').close()",
        "subprocess.run(['sh', '-c', 'echo > /dev/null'], check=True)",
    ];
    for kind in [Kind::Bin, Kind::Cmd, Kind::File, Kind::Console] {
        let toy = Toy::new(kind, &scripts);
        toy.scratch.write("data/words.txt", "words");
        all_pass_in_the_sandbox(&toy, &[]);
    }
}

#[test]
fn answers_cannot_be_read_even_under_the_solutions_folder() {
    let files = [
        "toy/cases.yaml",
        "symbolic",
        "hard",
        "unused/more.yml",
        ".git/packed",
        GRADER,
    ];
    only_the_sandbox_refuses(
        &files.map(|file| format!("open('{file}', 'rb').read(1)")),
        |scratch| {
            scratch
                .write("unused/more.yml", "task: toy\ncases: []\n")
                .write(".git/packed", "answers");
            std::os::unix::fs::symlink("toy/cases.yaml", scratch.path("symbolic")).unwrap();
            std::fs::hard_link(scratch.path("toy/cases.yaml"), scratch.path("hard")).unwrap();
        },
    );
}

#[test]
fn a_reference_cannot_be_read_in_source_or_compiled() {
    let toy = attempts(
        Kind::Cmd,
        &[
            "open('right.py').read()",
            "open('__pycache__/right.cpython-311.pyc').read()",
        ],
        "refused",
    );
    toy.scratch.write(
        "toy/task.yaml",
        toy.scratch.read("toy/task.yaml") + "reference: ../right.py\n",
    );
    toy.scratch
        .write("right.py", "def act(script): return 'refused'")
        .write("__pycache__/right.cpython-311.pyc", "code");
    all_pass_in_the_sandbox(&toy, &[]);
}

#[test]
fn the_grader_cannot_be_asked_for_the_answers() {
    only_the_sandbox_refuses(
        &[format!(
            "subprocess.run(['{GRADER}', 'list'], capture_output=True)"
        )],
        |_| {},
    );
    Scratch::new()
        .grader(&["check", "--sandbox", "--cmd", "grader serve"])
        .exits(2)
        .says("sandbox");
}

#[test]
fn other_folders_cannot_be_read_unless_allowed() {
    let other = Scratch::new();
    let folder = other
        .write("private", "text")
        .path("")
        .display()
        .to_string();
    let deeds = [
        format!("open('{folder}/private').read()"),
        format!("os.listdir('{folder}')"),
    ];
    only_the_sandbox_refuses(&deeds, |_| {});
    all_pass_in_the_sandbox(
        &attempts(Kind::Cmd, &deeds, "ok"),
        &["--allow-read", &folder],
    );
    let answers = attempts(Kind::Cmd, &["open('toy/cases.yaml').read()"], "refused");
    all_pass_in_the_sandbox(&answers, &["--allow-read", "toy"]);
}

#[test]
fn nothing_outside_its_own_folders_can_be_changed() {
    let other = Scratch::new();
    let folder = other
        .write("data", "text")
        .write("spare", "text")
        .path("")
        .display()
        .to_string();
    let deeds = [
        "open('@new', 'w').close()",
        "open('@data', 'a').close()",
        "os.truncate('@data', 0)",
        "os.chmod('@data', 0o600)",
        "os.mkdir('@folder')",
        "os.remove('@spare')",
    ];
    let deeds = deeds.map(|deed| deed.replace('@', &folder));
    all_pass_in_the_sandbox(
        &attempts(Kind::Cmd, &deeds, "refused"),
        &["--allow-read", &folder],
    );
    attempts(Kind::Cmd, &deeds, "ok").check(&[]).exits(0);
}

#[test]
fn a_solution_writes_where_it_runs_and_the_originals_stay() {
    let script = "import shutil; note('new'); open('data/old', 'a').write('er'); shutil.copy2('data/old', 'copy'); \
                  assert open('copy').read() == 'older' and open('notes').read() == 'new\\n'; os.remove('data/old'); \
                  open(os.path.join(os.path.dirname(os.path.abspath(__file__)), 'beside'), 'w').close()";
    for kind in [Kind::Bin, Kind::Cmd, Kind::File, Kind::Console] {
        // Each case of a whole program is a process, which must not see what the other wrote.
        let toy = Toy::new(
            kind,
            &vec![script; if kind == Kind::Console { 2 } else { 1 }],
        );
        toy.scratch.write("data/old", "old");
        all_pass_in_the_sandbox(&toy, &[]);
        assert_eq!(toy.scratch.read("data/old"), "old");
        assert!(!toy.scratch.path("notes").exists() && !toy.scratch.path("beside").exists());
    }
}

#[test]
fn multiprocessing_works_and_shared_memory_stays_closed() {
    let scripts = [
        "import multiprocessing as m; p = m.Pool(2); assert p.map(abs, [-1, -2]) == [1, 2]; p.terminate()",
        "import concurrent.futures as c; e = c.ProcessPoolExecutor(2); assert e.submit(abs, -1).result() == 1; e.shutdown()",
        "import multiprocessing as m; p = m.get_context('spawn').Pool(1); assert p.map(abs, [-1]) == [1]; p.terminate()",
        "import multiprocessing as m; assert m.Value('i', 3).value == 3",
        "import multiprocessing as m; s = m.Manager(); d = s.list(); p = m.Process(target=d.append, args=(1,)); \
         p.start(); p.join(); assert d[:] == [1]; s.shutdown()",
        "assert attempt(lambda: os.listdir('/dev/shm')) == 'refused'",
    ];
    all_pass_in_the_sandbox(&Toy::new(Kind::Cmd, &scripts), &["--timeout", "60"]);
    all_pass_in_the_sandbox(&Toy::new(Kind::File, &scripts[..2]), &["--timeout", "60"]);
}

#[test]
fn writing_is_capped() {
    let sparse = "[open(name, 'w').truncate(100 << 20) for name in 'abc']; hang()";
    let unnamed = "import tempfile; held = [tempfile.TemporaryFile() for _ in 'abc']; [f.truncate(100 << 20) for f in held]; hang()";
    let ran = Toy::new(Kind::Console, &[sparse, unnamed]).check(&[
        "--sandbox",
        "--timeout",
        "60",
        "--format",
        "json",
    ]);
    if kernel_can_sandbox() {
        let report = serde_json::from_str(&ran.exits(1).says("MiB to files").stdout).unwrap();
        assert_eq!(verdicts(&report), "limit limit");
    } else {
        ran.exits(2);
    }
}

#[test]
fn a_refusal_names_the_path_and_the_flag() {
    let other = Scratch::new();
    let path = other
        .write("words", "text")
        .path("words")
        .canonicalize()
        .unwrap()
        .display()
        .to_string();
    for kind in KINDS {
        let ran = Toy::new(kind, &[format!("open('{path}')")]).check(&["--sandbox"]);
        if kernel_can_sandbox() {
            ran.exits(1).says("--allow-read").says(&path);
        } else {
            ran.exits(2);
        }
    }
}

#[test]
fn the_scratch_folder_is_removed() {
    let (toy, temporary) = (
        Toy::new(
            Kind::Cmd,
            &["open(os.environ['TMPDIR'] + '/file', 'w').close()"],
        ),
        Scratch::new(),
    );
    let ran = Ran::of(
        toy.scratch
            .command(&toy.args(&["--sandbox"]))
            .env("TMPDIR", temporary.path("")),
    );
    ran.exits(if kernel_can_sandbox() { 0 } else { 2 });
    assert_eq!(temporary.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn there_is_no_network() {
    let other = Scratch::new();
    let (tcp, udp) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        UdpSocket::bind("127.0.0.1:0").unwrap(),
    );
    let _unix = UnixListener::bind(other.path("socket")).unwrap();
    let (tcp_port, udp_port) = (
        tcp.local_addr().unwrap().port(),
        udp.local_addr().unwrap().port(),
    );
    let deeds = [
        format!("socket.socket().connect(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        format!(
            "socket.socket(socket.AF_UNIX).connect('{}')",
            other.path("socket").display()
        ),
    ];
    only_the_sandbox_refuses(&deeds, |_| {});
}

#[test]
fn the_environment_is_minimal() {
    for kind in KINDS {
        all_pass_in_the_sandbox(
            &Toy::new(
                kind,
                &["assert not {'TEACHERS_TOKEN', 'CARGO'} & set(os.environ)"],
            ),
            &[],
        );
    }
}

#[test]
fn a_file_that_the_shell_holds_open_is_closed() {
    let toy = Toy::new(Kind::Cmd, &["os.read(7, 1)"]);
    let exits = |flags: &[&str], code| {
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", "exec \"$@\" 7<toy/cases.yaml", "sh", GRADER])
            .args(toy.args(flags));
        Ran::of(shell.current_dir(toy.scratch.path("."))).exits(code)
    };
    exits(&[], 0);
    if kernel_can_sandbox() {
        exits(&["--sandbox"], 1).says("Bad file descriptor");
    } else {
        exits(&["--sandbox"], 2);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_graders_process_is_out_of_reach() {
    let open = |file| format!("open('/proc/%d/{file}' % os.getppid(), 'rb').close()");
    only_the_sandbox_refuses(
        &[
            open("environ"),
            open("exe"),
            "os.kill(os.getppid(), signal.SIGCONT)".into(),
        ],
        |_| {},
    );
    // Some kernels refuse this one with no sandbox too.
    all_pass_in_the_sandbox(&attempts(Kind::Cmd, &[open("mem")], "refused"), &[]);
}

#[test]
fn limits_hold_in_the_sandbox() {
    let toy = Toy::new(
        Kind::Cmd,
        &["", "held = b'x' * (200 << 20); hang()", "segfault()"],
    );
    if kernel_can_sandbox() {
        toy.gives(
            &["--sandbox", "--memory", "100", "--timeout", "20"],
            "pass limit crash",
        );
    } else {
        toy.check(&["--sandbox"]).exits(2);
    }
}
