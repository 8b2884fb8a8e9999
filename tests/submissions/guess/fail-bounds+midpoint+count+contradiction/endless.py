also = int(input("Also: "))
felso = int(input("Felso: "))
while also < felso:
    tipp = (also + felso) // 2
