from __future__ import annotations

MINUTES_IN_A_DAY = 24 * 60


class Clock:
    def __init__(self, hours: int, minutes: int) -> None:
        self.minutes = (hours * 60 + minutes) % MINUTES_IN_A_DAY

    def __str__(self) -> str:
        return f"{self.minutes // 60:02}:{self.minutes % 60:02}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clock) and self.minutes == other.minutes

    def __add__(self, minutes: int) -> Clock:
        return Clock(0, self.minutes + minutes)

    def __sub__(self, minutes: int) -> Clock:
        return self + -minutes
