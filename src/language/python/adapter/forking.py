"""Keeps this Python warm, and forks a clean copy of it in place of each new process.

The grader's `process/warm.rs` describes the messages. The parent only ever receives descriptors: a copy reads its own
request after the fork, so nothing of one solution is in the memory that the next one inherits.

Each page of memory that a copy touches has to be copied, which is most of what a start costs. That is why this file
calls the C modules `_signal` and `_socket` and not their wrappers.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import _socket
import _thread
import ctypes
import gc
import io
import os
import resource
import select
import sys

from . import leaving

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn, TextIO

LONGEST_REQUEST = 64 << 10
MOST_DESCRIPTORS = 5
DESCRIPTOR_SIZE = ctypes.sizeof(ctypes.c_int)

libc = ctypes.CDLL(None, use_errno=True)
system_call = libc.syscall
system_call.argtypes = [ctypes.c_long] * 6
flush_c_stream = libc.fflush


class Copy:
    """Entering it never returns in the parent. It returns once in each copy, which is then like a new process."""

    def __enter__(self) -> None:
        refuse_if_copies_would_differ()
        warm_up()
        channel, *descriptors = Parent().fork_on_request()
        Preparation(channel, descriptors).carry_out()
        gc.freeze()

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, SystemExit):
            leaving.leave_if_nothing_would_notice(error.code, lambda: flush_c_stream(None))


def refuse_if_copies_would_differ() -> None:
    """The grader then starts each process anew."""
    if _thread._count():
        sys.exit("this Python starts a thread, which a copy would lack")
    search_path = os.environ.get("PYTHONPATH")
    if search_path and not all(os.path.isabs(folder) for folder in search_path.split(os.pathsep)):
        sys.exit("PYTHONPATH depends on the working folder")


def warm_up() -> None:
    """Does once what every copy would do first."""
    # The bytecode serves later starts of Python, which cannot write it from the sandbox.
    sys.dont_write_bytecode = False
    from . import running  # noqa: F401

    # A fork costs by the size of the parent, so one that serves only whole programs stays small.
    if "lean" not in sys.argv[1:]:
        import linecache  # noqa: F401
        import random  # noqa: F401

        from . import serving, survey  # noqa: F401

    # The first compilation sets up the types of the syntax tree.
    compile(b"", "", "exec")
    # Whether a solution has imported `gc` is how `leaving` knows that it may have frozen objects of its own.
    del sys.modules["gc"]
    sys.stdout.flush()
    sys.stderr.flush()
    # Memory that is given back needs no copying. Only glibc has the call.
    if hasattr(libc, "malloc_trim"):
        libc.malloc_trim(0)
    # A collection in a copy would write to every object of ours, and so copy all our pages.
    gc.freeze()


class Parent:
    def __init__(self) -> None:
        self.grader = _socket.socket(fileno=0)
        # For each running copy, by its process id, the channel on which the grader waits for its end.
        self.channels: dict[int, int] = {}
        self.endings, self.ending_signal = os.pipe()
        os.set_blocking(self.ending_signal, False)
        _signal.signal(_signal.SIGCHLD, lambda number, frame: None)
        _signal.set_wakeup_fd(self.ending_signal, warn_on_full_buffer=False)

    def fork_on_request(self) -> list[int]:
        """Returns in a copy, with the descriptors that came with its request."""
        events = select.poll()
        events.register(self.grader, select.POLLIN)
        events.register(self.endings, select.POLLIN)
        self.grader.send(b"ready %d" % os.getpid())
        while True:
            for descriptor, _ in events.poll():
                if descriptor == self.endings:
                    self.report_endings()
                    continue
                descriptors = self.receive()
                if self.fork(descriptors[0]) == 0:
                    self.let_go()
                    return descriptors
                for received in descriptors[1:]:
                    os.close(received)

    def receive(self) -> list[int]:
        message, parcels, flags, _ = self.grader.recvmsg(1, _socket.CMSG_SPACE(MOST_DESCRIPTORS * DESCRIPTOR_SIZE))
        # Either the grader is gone, or we have no room for descriptors and are of no use to it.
        if not message or flags & _socket.MSG_CTRUNC:
            self.end()
        return list(memoryview(parcels[0][2]).cast("i"))

    def fork(self, channel: int) -> int | None:
        try:
            pid = os.fork()
        except OSError as error:
            say_last(channel, f"failed {error}".encode())
            return None
        if pid:
            self.channels[pid] = channel
        return pid

    def report_endings(self) -> None:
        os.read(self.endings, 256)
        while self.channels:
            pid, status = os.waitpid(-1, os.WNOHANG)
            if not pid:
                return
            if pid in self.channels:
                say_last(self.channels.pop(pid), b"ended %d" % status)

    def let_go(self) -> None:
        """Leaves a copy with nothing that leads to the parent, to the grader or to another copy."""
        _signal.set_wakeup_fd(-1)
        _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)
        for descriptor in (self.endings, self.ending_signal, *self.channels.values()):
            os.close(descriptor)
        # Its descriptor is about to be replaced by the copy's stdin.
        self.grader.detach()

    def end(self) -> NoReturn:
        for pid in self.channels:
            try:
                os.killpg(pid, _signal.SIGKILL)
            except OSError:
                pass
        os._exit(0)


def say_last(channel: int, message: bytes) -> None:
    try:
        os.write(channel, message)
    except OSError:
        pass  # The grader has stopped listening.
    os.close(channel)


class Preparation:
    """The steps by which a copy becomes the process that the grader asked for. Each is named in the request."""

    def __init__(self, channel: int, descriptors: list[int]) -> None:
        self.channel = channel
        self.descriptors = descriptors
        self.listeners: list[int] = []

    def carry_out(self) -> None:
        try:
            for number in range(3):
                os.dup2(self.descriptors[number], number)
            sys.argv = []
            self.follow(os.read(self.channel, LONGEST_REQUEST))
            self.say_ready()
            for descriptor in (self.channel, *self.descriptors, *self.listeners):
                os.close(descriptor)
        except BaseException as error:
            say_last(self.channel, f"failed {error}".encode(errors="replace"))
            os._exit(1)

    def follow(self, request: bytes) -> None:
        for step in request.split(b"\0"):
            name, _, value = step.partition(b" ")
            STEPS[name](self, value)

    def say_ready(self) -> None:
        message = b"ready %d" % os.getpid()
        if not self.listeners:
            os.write(self.channel, message)
            return
        socket = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET, 0, self.channel)
        listener = self.listeners[0].to_bytes(DESCRIPTOR_SIZE, sys.byteorder)
        socket.sendmsg([message], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, listener)])
        socket.detach()

    def argument(self, word: bytes) -> None:
        sys.argv.append(os.fsdecode(word))

    def variable(self, assignment: bytes) -> None:
        name, _, value = assignment.partition(b"=")
        os.environb[name] = value
        # Python reads this one only as it starts.
        if name == b"PYTHONUNBUFFERED" and value:
            getattr(sys.stdout, "reconfigure")(line_buffering=True)  # noqa: B009

    def folder(self, path: bytes) -> None:
        os.chdir(path)

    def limit(self, numbers: bytes) -> None:
        kind, most = map(int, numbers.split())
        resource.setrlimit(kind, (most, most))

    def call(self, numbers: bytes) -> None:
        """A system call that takes only numbers."""
        checked(system_call(*map(int, numbers.split())))

    def landlock(self, call_number: bytes) -> None:
        ruleset = self.descriptors[3]
        checked(system_call(int(call_number), ruleset, 0, 0, 0, 0))

    def seccomp(self, words: bytes) -> None:
        """Installs a filter whose listener goes to the grader."""
        call_number, operation, flags, length, in_hex = words.split()
        program = FilterProgram(int(length), bytes.fromhex(in_hex.decode()))
        listener = system_call(int(call_number), int(operation), int(flags), ctypes.addressof(program), 0, 0)
        self.listeners.append(checked(listener))

    def reopen(self, number: bytes) -> None:
        """Python chose how to buffer its streams when they were pipes, and this one is not."""
        name = ("stdin", "stdout", "stderr")[int(number)]
        stream = reopened(getattr(sys, name))
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


STEPS = {
    b"argument": Preparation.argument,
    b"variable": Preparation.variable,
    b"folder": Preparation.folder,
    b"limit": Preparation.limit,
    b"call": Preparation.call,
    b"landlock": Preparation.landlock,
    b"seccomp": Preparation.seccomp,
    b"reopen": Preparation.reopen,
}


class FilterProgram(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


def checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def reopened(old: TextIO) -> TextIO:
    """A standard stream as Python would have made it at its start."""
    binary = open(old.fileno(), "rb" if old.readable() else "wb", closefd=False)
    setattr(getattr(binary, "raw"), "name", old.name)  # noqa: B009
    by_line = bool(old.line_buffering) or binary.isatty()
    stream = io.TextIOWrapper(binary, old.encoding, old.errors, newline="\n", line_buffering=by_line)
    setattr(stream, "mode", old.mode)
    return stream
