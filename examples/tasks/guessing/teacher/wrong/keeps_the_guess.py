low, high = 1, 100
while True:
    guess = (low + high) // 2
    print(guess)
    reply = input("Well? ")
    if reply == "correct":
        break
    if reply == "higher":
        low = guess
    else:
        high = guess
