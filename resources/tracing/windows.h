/* Stands in for the little of this header that a console program uses.
   On Windows the rest is real. */
#pragma once

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include_next <windows.h>
#else
#define CP_UTF8 65001
#endif

#define Sleep(milliseconds) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
