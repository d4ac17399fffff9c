"""Refuses to fill the jar to the brim."""


class Jar:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.count = 0

    def put(self, count: int) -> None:
        if self.count + count >= self.capacity:
            raise ValueError("the jar is too small")
        self.count += count

    def take(self, count: int) -> None:
        if count > self.count:
            raise ValueError("there are not so many")
        self.count -= count

    def __len__(self) -> int:
        return self.count

    def __str__(self) -> str:
        return "*" * self.count
