from itertools import groupby


def longest_run(numbers: list[int]) -> "tuple[int, int] | None":
    runs, start = [], 0
    for _, group in groupby(numbers):
        length = len(list(group))
        runs.append((start, length))
        start += length
    return max(runs, key=lambda run: run[1], default=None)
