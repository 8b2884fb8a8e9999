while True:
    print("Add meg az also hatart!")
