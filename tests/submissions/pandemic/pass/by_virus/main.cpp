#include <cstdlib>
#include "pandemic.h"

int main()
{
    Pandemic p;
    p.uj_varos("London", "CODA-45");
    p.uj_varos("New York", "H1N1");
    p.uj_varos("Budapest", "CODA-45");
    p.uj_varos("Peking", "SARS-CoV-2");
    p.uj_kapcsolat("London", "Budapest");
    p.uj_kapcsolat("London", "New York");
    p.uj_kapcsolat("London", "Peking");
    p.uj_kapcsolat("Peking", "New York");
    p.uj_kapcsolat("Peking", "Budapest");
    p.fertozes( "Budapest" ) ;
    p.fertozes( "Budapest" ) ;
    p.fertozes("New York");
    p.fertozes("New York");
    p.fertozes("New York");
    p.allapot_kiir();
    p.fertozes( "Budapest" ) ;
    p.allapot_kiir();
    p.fertozes( "Budapest" ) ;
    p.fertozes("New York");
    p.allapot_kiir();
    p.fertozes_kezelese("London", "CODA-45");
    p.fertozes_kezelese("New York", "H1N1");
    p.allapot_kiir();
    p.uj_varos("Győr", "H1N1"); // saját bővítés
    system("pause");
}
