"""A time limit that a busy machine does not eat into."""

from __future__ import annotations

import sys
import time

from .alarm import Alarm

if sys.platform != "win32":
    import resource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

TICK = 0.25
# Once time is up the alarm repeats, since the student's code may swallow one.
TICK_WHEN_LATE = 0.01
# However busy the machine is, a limit ends after this many times its length.
MOST_STRETCH = 20


class Reading:
    """What the process has used up to one moment."""

    def __init__(self) -> None:
        self.wall = time.monotonic()
        if sys.platform == "win32":
            # Windows does not count blocking. Code that blocks for good takes no ticks, and the grader ends it.
            self.processor = time.process_time()
            self.times_blocked = 0
        else:
            usage = resource.getrusage(resource.RUSAGE_SELF)
            self.processor = usage.ru_utime + usage.ru_stime
            self.times_blocked = usage.ru_nvcsw

    def charge_since(self, earlier: Reading) -> float:
        """The seconds that count against the limit.

        Code that never blocked was computing or waiting for a processor, and only computing is its doing.
        """
        wall = self.wall - earlier.wall
        if self.times_blocked != earlier.times_blocked:
            return wall
        computing = self.processor - earlier.processor
        return min(wall, max(computing, wall / MOST_STRETCH))


class Clock:
    """Counts down by an alarm. At each tick it calls `time_is_up` or `still_working`."""

    def __init__(self, time_is_up: Callable[[], None], still_working: Callable[[], None]) -> None:
        self.time_is_up = time_is_up
        self.still_working = still_working
        self.seconds_left = 0.0
        self.last_reading = Reading()
        self.alarm = Alarm(self.tick)

    def start(self, seconds: float) -> None:
        self.seconds_left = seconds
        self.last_reading = Reading()
        self.set_alarm()

    def stop(self) -> None:
        self.alarm.stop()

    def set_alarm(self) -> None:
        self.alarm.repeat(min(max(self.seconds_left, TICK_WHEN_LATE), TICK))

    def charge(self) -> None:
        now = Reading()
        self.seconds_left -= now.charge_since(self.last_reading)
        self.last_reading = now

    def tick(self) -> None:
        self.charge()
        self.set_alarm()
        if self.seconds_left <= 0:
            self.time_is_up()
        else:
            self.still_working()
