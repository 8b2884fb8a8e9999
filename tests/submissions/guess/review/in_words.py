input("Also: ")
input("Felso: ")
while input("Hetszaznegyven? ") != "1":
    pass
