def main() -> None:
    price = int(input("Price: "))
    rest = int(input("Paid: ")) - price
    if rest < 0:
        print("Not enough")
    elif rest == 0:
        print("No change")
    else:
        for coin in (10, 5, 2, 1):
            count, rest = divmod(rest, coin)
            if count:
                print(f"{coin} x {count}")


if __name__ == "__main__":
    main()
