"""A right solution. It would crash if k were more than the length of the list, which the task rules out."""

from __future__ import annotations


def top_k(lst: list[int], k: int) -> list[int]:
    rest = list(lst)
    largest = []
    for _ in range(k):
        largest.append(max(rest))
        rest.remove(largest[-1])
    return largest
