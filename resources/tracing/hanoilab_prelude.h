/* Goes in front of a student's C or C++ program. It keeps her output from being buffered, so that
   each move is tied to its line, and stands in for what only Windows has. */
#include <stdarg.h>
#include <stdio.h>

#ifdef HANOILAB_OWN_STREAMS
#include <iostream>
/* Unlike setvbuf, this outlasts sync_with_stdio(false). */
static const bool hanoilab_flushes = (std::cout << std::unitbuf, true);
#endif

#ifdef __cplusplus
extern "C" {
#endif

#ifdef _WIN32
/* The library's functions, under names that cannot clash with the student's own. */
#define HANOILAB_QUOTED(prefix) #prefix
#define HANOILAB_PREFIX(prefix) HANOILAB_QUOTED(prefix)
#define HANOILAB_IS(name) __asm__(HANOILAB_PREFIX(__USER_LABEL_PREFIX__) name)
char* hanoilab_getenv(const char*) HANOILAB_IS("getenv");
int hanoilab_atoi(const char*) HANOILAB_IS("atoi");
int hanoilab_dup2(int, int) HANOILAB_IS("_dup2");
int hanoilab_open_handle(__INTPTR_TYPE__, int) HANOILAB_IS("_open_osfhandle");

/* Under gdb the program has gdb's streams, and its input is an inherited handle. */
static void hanoilab_redirect(void) {
    const char* input = hanoilab_getenv("HANOILAB_INPUT");
    const int as_text = 0x4000;
    if (input) {
        hanoilab_dup2(hanoilab_open_handle(hanoilab_atoi(input), as_text), 0);
        freopen("output", "w", stdout);
        freopen("errors", "w", stderr);
    }
}
#endif

__attribute__((constructor)) static void hanoilab_unbuffer(void) {
#ifdef _WIN32
    hanoilab_redirect();
#endif
    setvbuf(stdout, NULL, _IONBF, 0);
}

/* A program that found the end of its input may have wanted more. */
__attribute__((destructor)) static void hanoilab_note_end_of_input(void) {
    int met = feof(stdin);
    FILE* note = NULL;
#ifdef HANOILAB_OWN_STREAMS
    met = met || std::cin.eof();
#endif
    if (met && (note = fopen("end-of-input", "w")) != NULL)
        fclose(note);
}

/* The linker sends every pause here, so that a slow animation does not pass for an endless one. */
int hanoilab_no_pause(void) {
    return 0;
}
int __wrap_sleep(void) __attribute__((alias("hanoilab_no_pause")));
int __wrap_usleep(void) __attribute__((alias("hanoilab_no_pause")));
int __wrap_nanosleep(void) __attribute__((alias("hanoilab_no_pause")));

#ifndef _WIN32
/* Its %c, %s and %[ are each followed by a size, which scanf must not be given. */
static __inline__ int scanf_s(const char* format, ...) {
    void* to[8] = {0};
    int count = 0;
    const char* at = format;
    va_list given;
    va_start(given, format);
    while (*at != 0 && count < 8) {
        if (*at++ != '%')
            continue;
        if (*at == '%' || *at == '*') {
            ++at;
            continue;
        }
        while (*at >= '0' && *at <= '9')
            ++at;
        to[count++] = va_arg(given, void*);
        if (*at == 'c' || *at == 's' || *at == '[')
            (void)va_arg(given, unsigned);
    }
    va_end(given);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}
#define printf_s printf
#define sprintf_s snprintf
#endif

#ifdef __cplusplus
}
#endif
