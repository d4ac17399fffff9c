"""A repeating alarm, which interrupts the main thread's code to call a function there."""

from __future__ import annotations

import _thread
import signal
import sys
from time import monotonic, sleep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

if sys.platform == "win32":
    # How often the thread looks at the time, in seconds.
    LOOK_INTERVAL = 0.01

    class Alarm:
        """Windows has no timer signal, so a thread raises another signal when the time has come.

        That thread cannot run during one long operation, such as a huge power. The grader's own limit ends those.
        """

        def __init__(self, ring: Callable[[], None]) -> None:
            self.ring = ring
            self.interval = 0.0
            self.due: float | None = None
            signal.signal(signal.SIGBREAK, lambda number, frame: self.ring_if_due())
            _thread.start_new_thread(self.watch, ())

        def repeat(self, interval: float) -> None:
            self.interval = interval
            self.due = monotonic() + interval

        def stop(self) -> None:
            self.due = None

        def is_due(self) -> bool:
            due = self.due
            return due is not None and monotonic() >= due

        def watch(self) -> None:
            while True:
                sleep(LOOK_INTERVAL)
                if self.is_due():
                    signal.raise_signal(signal.SIGBREAK)

        def ring_if_due(self) -> None:
            """The alarm may have been stopped while the signal was on its way."""
            if self.is_due():
                self.repeat(self.interval)
                self.ring()

else:

    class Alarm:
        """The system's timer."""

        def __init__(self, ring: Callable[[], None]) -> None:
            signal.signal(signal.SIGALRM, lambda number, frame: ring())

        def repeat(self, interval: float) -> None:
            signal.setitimer(signal.ITIMER_REAL, interval, interval)

        def stop(self) -> None:
            signal.setitimer(signal.ITIMER_REAL, 0)
