def longest_run(numbers: list[int]) -> "tuple[int, int] | None":
    best, start = None, 0
    for index, number in enumerate(numbers):
        if number != numbers[start]:
            start = index
        if best is None or index - start + 1 > best[1]:
            best = (start, index - start + 1)
    return best
