// The student's own main() is compiled under another name, and never called.
#define main fejtoro_student_main
#include "STUDENT"
#undef main

#include <cstdio>
#include <cstdlib>
#include <iostream>

// On standard error, which leaves the student free to print with cout, wcout or printf.
static void fejtoro_mark(const char* mark) {
    std::cout.flush();
    std::wcout.flush();
    std::fflush(stdout);
    std::fprintf(stderr, "\n%s\n", mark);
}

int main(int, char** arguments) {
    Pandemic p;
    switch (std::atoi(arguments[1])) {
        /* cases */
    }
    // The sheet asks nothing of a destructor.
    std::_Exit(0);
}
