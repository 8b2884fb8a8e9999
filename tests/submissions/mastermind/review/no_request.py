print("4 0")
