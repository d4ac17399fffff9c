def change(rest: int) -> list[str]:
    if rest <= 0:
        return ["Not enough" if rest else "No change"]
    counts = {10: rest // 10, 5: rest % 10 // 5, 2: rest % 5 // 2, 1: rest % 5 % 2}
    return [f"{coin} x {count}" for coin, count in counts.items() if count]


price = int(input())
print(*change(int(input()) - price), sep="\n")
