#include <conio.h>
#include <iostream>
using namespace std;

int main() {
    int a, b, n = 0, v = 0;
    system("cls");
    cout << "Hatarok: ";
    cin >> a >> b;
    while (a >= b) {
        cout << "Ujra: ";
        cin >> a >> b;
    }
    while (a < b && v != 1) {
        int t = (a + b) / 2;
        cout << "Intervallum: " << a << "-" << b << ", tipp: " << t << "? ";
        cin >> v;
        n++;
        if (v == 2) b = t - 1;
        if (v == 3) a = t + 1;
    }
    if (a > b) cout << "Ellentmondas!\n";
    else if (v == 1) cout << "Tippek szama: " << n << "\n";
    else cout << "Csak " << a << " lehet. Tippek szama: " << n << "\n";
    getch();
    getch();
}
