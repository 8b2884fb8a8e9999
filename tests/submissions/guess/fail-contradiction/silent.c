#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int also, felso, tipp, valasz, db = 0;
    do {
        printf("Also hatar: ");
        scanf("%d", &also);
        printf("Felso hatar: ");
        scanf("%d", &felso);
    } while (also >= felso);
    do {
        tipp = (also + felso) / 2;
        db++;
        printf("A tippem: %d\n1 - Erre gondoltam\n2 - Kisebb\n3 - Nagyobb\nValasz: ", tipp);
        scanf("%d", &valasz);
        if (valasz == 2) felso = tipp - 1;
        if (valasz == 3) also = tipp + 1;
    } while (valasz != 1 && also <= felso);
    if (valasz == 1) printf("%d tippbol talaltam ki.\n", db);
    system("pause");
    return 0;
}
