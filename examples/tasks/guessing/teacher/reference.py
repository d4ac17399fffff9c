candidates = list(range(1, 101))
while candidates:
    middle = len(candidates) // 2
    print(candidates[middle])
    candidates = {"higher": candidates[middle + 1 :], "lower": candidates[:middle], "correct": []}[input()]
