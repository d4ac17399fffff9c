"""A time limit that a busy machine does not eat into."""

from __future__ import annotations

import resource
import signal
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

TICK = 0.25
# Once time is up the alarm repeats, since the student's code may swallow one.
TICK_WHEN_LATE = 0.01
# However busy the machine is, a limit ends after this many times its length.
MOST_STRETCH = 20


class Reading:
    def __init__(self) -> None:
        self.wall = time.monotonic()
        self.processor = time.process_time()
        self.times_blocked = resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw

    def charge_since(self, earlier: Reading) -> float:
        """Code that never blocked was computing or waiting for a processor, and only computing is its doing."""
        wall = self.wall - earlier.wall
        if self.times_blocked != earlier.times_blocked:
            return wall
        return min(wall, max(self.processor - earlier.processor, wall / MOST_STRETCH))


class Clock:
    def __init__(self, time_is_up: Callable[[], None], still_working: Callable[[], None]) -> None:
        self.time_is_up = time_is_up
        self.still_working = still_working
        self.left = 0.0
        self.last = Reading()
        signal.signal(signal.SIGALRM, lambda number, frame: self.tick())

    def start(self, seconds: float) -> None:
        self.left = seconds
        self.last = Reading()
        self.set_alarm()

    def stop(self) -> None:
        signal.setitimer(signal.ITIMER_REAL, 0)

    def set_alarm(self) -> None:
        wait = min(max(self.left, TICK_WHEN_LATE), TICK)
        signal.setitimer(signal.ITIMER_REAL, wait, wait)

    def tick(self) -> None:
        now = Reading()
        self.left -= now.charge_since(self.last)
        self.last = now
        self.set_alarm()
        if self.left <= 0:
            self.time_is_up()
        else:
            self.still_working()
