#include <stdio.h>

int main(void) {
    int *also = NULL;
    printf("Also hatar: ");
    scanf("%d", also);
    return 0;
}
