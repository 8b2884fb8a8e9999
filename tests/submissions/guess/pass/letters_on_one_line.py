low, high = 0, 0
while low >= high:
    low, high = map(int, input("Both bounds, please: ").split())
tries = 0
while True:
    if low > high:
        raise SystemExit("That is impossible.")
    guess = low + (high - low) // 2
    reply = input(f"Is it {guess}? [y]es, [s]maller, [b]igger ")
    tries += reply in ("y", "s", "b")
    if reply == "y":
        break
    if reply == "s":
        high = guess - 1
    elif reply == "b":
        low = guess + 1
print("Tries:", tries)
