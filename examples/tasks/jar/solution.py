"""A student's solution with one mistake: the jar changes before it refuses."""


class Jar:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.count = 0

    def put(self, count: int) -> None:
        self.count += count
        if self.count > self.capacity:
            raise ValueError("too many")

    def take(self, count: int) -> None:
        if count > self.count:
            raise ValueError("too few")
        self.count -= count

    def __len__(self) -> int:
        return self.count

    def __str__(self) -> str:
        return "*" * self.count
