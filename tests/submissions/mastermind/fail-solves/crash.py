from urllib.request import urlopen


def keres(muvelet):
    return urlopen("http://localhost/mm/ellenfel.php?muvelet=" + muvelet).read().decode()


def ertekel(tipp, kod):
    jo = sum(a == b for a, b in zip(tipp, kod))
    kozos = sum(min(tipp.count(jegy), kod.count(jegy)) for jegy in set(tipp))
    return f"{jo} {kozos - jo}"


keres("kezdes")
kodok = [f"{szam:04}" for szam in range(10000)]
while len(kodok) > 1:
    tipp = kodok[len(kodok)]
    valasz = keres("kerdes&ertek=" + tipp)
    kodok = [kod for kod in kodok if ertekel(tipp, kod) == valasz]
print(keres("rakerdezes&ertek=" + kodok[0]))
input("Nyomj Entert!")
