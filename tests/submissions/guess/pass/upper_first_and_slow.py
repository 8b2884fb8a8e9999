import os
import time

also = felso = 0
while also >= felso:
    felso = int(input("Felső határ: "))
    also = int(input("Alsó határ: "))
db = 0
while also <= felso:
    os.system("cls")
    print("Gondolkodom", end="", flush=True)
    time.sleep(0.03)
    tipp = (also + felso) // 2
    db += 1
    valasz = input(f"\nA tippem {tipp}.0: ")
    if valasz == "1":
        input("Nyertem! Nyomj Entert!")
        print("Tippek:", db)
        break
    if valasz == "2":
        felso = tipp - 1
    else:
        also = tipp + 1
else:
    print("Ilyen szám nincs.")
