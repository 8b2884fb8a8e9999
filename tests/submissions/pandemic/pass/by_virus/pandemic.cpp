#include "pandemic.h"
#include <algorithm>
#include <cstdio>
#include <set>
using std::string;

int Pandemic::index(const string& nev) const {
    int i = 0;
    while (varosok[i].nev != nev) i++;
    return i;
}

void Pandemic::uj_varos(const string& nev, const string& virus) { varosok.push_back({nev, virus, {}, {}}); }

void Pandemic::uj_kapcsolat(const string& a, const string& b) {
    varosok[index(a)].szomszedok.push_back(index(b));
    varosok[index(b)].szomszedok.push_back(index(a));
}

void Pandemic::fertozes(const string& nev) {
    string virus = varosok[index(nev)].virus;
    std::vector<int> sor{index(nev)};
    std::set<int> kitort;
    for (size_t i = 0; i < sor.size(); i++) {
        Varos& varos = varosok[sor[i]];
        if (varos.kockak.size() < 3) varos.kockak.push_back(virus);
        else if (kitort.insert(sor[i]).second) {
            printf("KITORES! %s> %s: 4\n", varos.nev.c_str(), virus.c_str());
            sor.insert(sor.end(), varos.szomszedok.begin(), varos.szomszedok.end());
        }
    }
}

void Pandemic::fertozes_kezelese(const string& nev, const string& virus) {
    auto& kockak = varosok[index(nev)].kockak;
    kockak.erase(std::find(kockak.begin(), kockak.end(), virus));
}

void Pandemic::allapot_kiir() const {
    std::set<string> virusok;
    for (auto& varos : varosok) virusok.insert(varos.virus);
    for (auto& virus : virusok) {
        printf("[%s]\n", virus.c_str());
        for (auto& varos : varosok)
            printf("\t%s = %d\n", varos.nev.c_str(), (int)std::count(varos.kockak.begin(), varos.kockak.end(), virus));
    }
}
