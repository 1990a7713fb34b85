/* Stands in for the header of Windows and Turbo C. The key that it waits for is always Enter. */
#pragma once

#ifdef _WIN32
#include_next <conio.h>
#endif

#define getch() hanoilab_enter_key()
#define _getch() hanoilab_enter_key()
#define getche() hanoilab_enter_key()
#define _getche() hanoilab_enter_key()
#define clrscr() ((void)0)

static int hanoilab_enter_key(void) {
    return '\r';
}
