#include <string>
#include <vector>

class Pandemic {
public:
    void uj_varos(const std::string& nev, const std::string& virus);
    void uj_kapcsolat(const std::string& a, const std::string& b);
    void fertozes(const std::string& nev);
    void fertozes_kezelese(const std::string& nev, const std::string& virus);
    void allapot_kiir() const;

private:
    struct Varos {
        std::string nev, virus;
        std::vector<int> szomszedok;
        std::vector<std::string> kockak;
    };
    std::vector<Varos> varosok;
    int index(const std::string& nev) const;
};
