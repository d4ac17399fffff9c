from __future__ import annotations


def top_k(lst: list[int], k: int) -> list[int]:
    return sorted(lst, reverse=True)[:k]
