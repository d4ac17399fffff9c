def ask_name() -> str:
    while True:
        name = input("Name: ").strip()
        if name:
            return name


def ask_hour() -> int:
    while True:
        hour = input("Hour: ").strip()
        if hour.isdecimal() and int(hour) < 24:
            return int(hour)
        print("An hour is a number from 0 to 23.")


def main() -> None:
    name = ask_name()
    hour = ask_hour()
    part = "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"
    print(f"Good {part}, {name}!")


if __name__ == "__main__":
    main()
