/* Stands in for <conio.h> and <windows.h> where they are missing, as far as beginners use them. */
#ifndef FEJTORO_WINDOWS_H
#define FEJTORO_WINDOWS_H
#include <stdio.h>
#include <stdlib.h>
/* The referee ends each key press with Enter, which a real getch would not wait for. */
static inline int getch(void) {
    int key;
    fflush(stdout);
    key = getchar();
    if (key != '\n' && key != EOF) getchar();
    return key == '\n' ? '\r' : key;
}
static inline int _getch(void) { return getch(); }
static inline int getche(void) { return getch(); }
static inline void clrscr(void) {}
static inline void Sleep(unsigned long milliseconds) { (void)milliseconds; }
static inline int SetConsoleCP(unsigned page) { return page != 0; }
static inline int SetConsoleOutputCP(unsigned page) { return page != 0; }
#define CP_UTF8 65001
#endif
