def jatek():
    also = int(input("1. Alsó határ (pl. 1): "))
    felso = int(input("2. Felső határ (pl. 100): "))
    while felso <= also:
        felso = int(input(f"Legyen nagyobb, mint {also}: "))
    input(f"Gondolj egy számra {also} és {felso} között, majd nyomj Entert!")
    lepes = 0
    while also <= felso:
        tipp = (also + felso + 1) // 2
        lepes += 1
        print(f"\033[1m{lepes}. tipp: {tipp}\033[0m  [{also}..{felso}], {felso - also + 1} szám")
        valasz = input("(1) talált, (2) kisebb, (3) nagyobb: ")
        if valasz == "1":
            return print(f"A szám {tipp}, {lepes} lépésből megvan.")
        if valasz == "2":
            felso = tipp - 1
        else:
            also = tipp + 1
    print("Csaltál!")


jatek()
while input("Még egyet? (1 = igen, 0 = nem) ") == "1":
    jatek()
