"""Lets `multiprocessing` work in the sandbox, where Python runs this file as it starts.

Semaphores and shared memory normally lie in /dev/shm, which all programs share, and a manager listens on a socket.
The sandbox opens neither, so they become files and named pipes in the process's own temporary folder.
Nothing is changed or imported until a solution imports the module concerned.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SEMAPHORE_BYTES = 256
TOKEN_BYTES = 16


def shared_file(name: str) -> str:
    return os.path.join(os.environ.get("TMPDIR", "."), ".shared-" + name.lstrip("/"))


def map_semaphore(name: str, first_value: int | None) -> int:
    """The address of a semaphore in a shared file, which is created if a first value is given."""
    import ctypes
    import mmap

    libc = ctypes.CDLL(None, use_errno=True)
    libc.mmap.restype = ctypes.c_void_p
    creation = 0 if first_value is None else os.O_CREAT | os.O_EXCL
    file = os.open(shared_file(name), os.O_RDWR | creation, 0o600)
    try:
        os.ftruncate(file, SEMAPHORE_BYTES)
        # Unlike the `mmap` module, this keeps no descriptor open.
        access = mmap.PROT_READ | mmap.PROT_WRITE
        address = libc.mmap(None, ctypes.c_size_t(SEMAPHORE_BYTES), access, mmap.MAP_SHARED, file, ctypes.c_long(0))
    finally:
        os.close(file)
    failed = address == ctypes.c_void_p(-1).value
    if failed or (first_value is not None and libc.sem_init(ctypes.c_void_p(address), 1, first_value)):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return int(address)


def adapt_semaphores(module: Any) -> None:
    import ctypes

    class SemLock(module.SemLock):  # type: ignore[misc]
        name: str | None = None

        def __new__(cls, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> Any:
            address = map_semaphore(name, value)
            if unlink:
                os.unlink(shared_file(name))
            return cls._rebuild(address, kind, maxvalue, None) if unlink else cls._rebuild(0, kind, maxvalue, name)

        @classmethod
        def _rebuild(cls, address: int, kind: int, maxvalue: int, name: str | None) -> Any:
            lock = super()._rebuild(map_semaphore(name, None) if name else address, kind, maxvalue, None)
            lock.name = name
            # Freeing it would call `sem_close`, which is only for semaphores from `sem_open`.
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(lock))
            return lock

    module.SemLock = SemLock
    module.sem_unlink = lambda name: os.unlink(shared_file(name))


def adapt_shared_memory(module: Any) -> None:
    module.shm_open = lambda name, flags, mode=0o777: os.open(shared_file(name), flags, mode)
    module.shm_unlink = lambda name: os.unlink(shared_file(name))


def adapt_heap(module: Any) -> None:
    module.Arena._dir_candidates = []


def adapt_start_method(module: Any) -> None:
    """A fork server, the default from Python 3.14, needs a socket."""
    if module._default_context._default_context.get_start_method() == "forkserver":
        module._default_context._default_context = module._concrete_contexts["spawn"]


def adapt_connections(module: Any) -> None:
    """A client makes two named pipes, and writes their name to the pipe that is the listener's address."""

    class TwoPipes(module.Connection):  # type: ignore[misc]
        def __init__(self, reading: int, writing: int) -> None:
            super().__init__(reading)
            self.writer = module.Connection(writing, readable=False)

        def _send_bytes(self, data: bytes) -> None:
            self.writer._send_bytes(data)

        def _close(self) -> None:
            self.writer.close()
            super()._close()

    def own_pipe(address: object) -> str:
        return shared_file(str(address).replace("/", "-")[-200:])

    class Listener:
        def __init__(self, address: object, family: str, backlog: int = 1) -> None:
            self._address = address
            self._last_accepted = None
            os.mkfifo(own_pipe(address))
            self.requests = os.open(own_pipe(address), os.O_RDWR)

        def accept(self) -> TwoPipes:
            name = shared_file(os.read(self.requests, TOKEN_BYTES).hex())
            reading = os.open(name + "-up", os.O_RDONLY)
            return TwoPipes(reading, os.open(name + "-down", os.O_WRONLY))

        def close(self) -> None:
            os.close(self.requests)
            os.unlink(own_pipe(self._address))

    def connect(address: object) -> TwoPipes:
        token = os.urandom(TOKEN_BYTES)
        name = shared_file(token.hex())
        # Without waiting, so that a listener that has ended is an error and no hang.
        requests = os.open(own_pipe(address), os.O_WRONLY | os.O_NONBLOCK)
        os.mkfifo(name + "-up")
        os.mkfifo(name + "-down")
        os.write(requests, token)
        os.close(requests)
        writing = os.open(name + "-up", os.O_WRONLY)
        reading = os.open(name + "-down", os.O_RDONLY)
        os.unlink(name + "-up")
        os.unlink(name + "-down")
        return TwoPipes(reading, writing)

    module.SocketListener = Listener
    module.SocketClient = connect


ADAPTATIONS = {
    "_multiprocessing": adapt_semaphores,
    "_posixshmem": adapt_shared_memory,
    "multiprocessing.heap": adapt_heap,
    "multiprocessing.context": adapt_start_method,
    "multiprocessing.connection": adapt_connections,
}


class AdaptingImporter:
    """Imports a module as usual, and then adapts it."""

    def __init__(self, loader: Any = None) -> None:
        self.loader = loader

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in ADAPTATIONS:
            return None
        from importlib.machinery import BuiltinImporter, PathFinder

        # Not all of `sys.meta_path`: another hook there may ask this one in turn.
        spec: Any = BuiltinImporter.find_spec(name, path, target) or PathFinder.find_spec(name, path, target)
        if spec:
            spec.loader = AdaptingImporter(spec.loader)
        return spec

    def create_module(self, spec: Any) -> Any:
        return self.loader.create_module(spec)

    def exec_module(self, module: Any) -> None:
        self.loader.exec_module(module)
        ADAPTATIONS[module.__name__](module)


def run_the_installations_own() -> None:
    """This file hides any other `sitecustomize`, which may set up the installation's paths."""
    here = os.path.dirname(__file__)
    for folder in sys.path:
        other = os.path.join(folder, "sitecustomize.py")
        if folder != here and os.access(other, os.R_OK):
            try:
                with open(other, "rb") as file:
                    source = file.read()
            except OSError:
                return
            exec(compile(source, other, "exec"), {"__name__": __name__, "__file__": other})
            return


sys.meta_path.insert(0, AdaptingImporter())
run_the_installations_own()
