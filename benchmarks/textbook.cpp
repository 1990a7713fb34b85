// The textbook C program, which `solve --format short` is measured against.
#include <cstdio>
#include <cstdlib>

static void hanoi(int n, char source, char spare, char target) {
    if (n == 1) {
        printf("1 %c %c\n", source, target);
        return;
    }
    hanoi(n - 1, source, target, spare);
    printf("%d %c %c\n", n, source, target);
    hanoi(n - 1, spare, source, target);
}

int main(int argc, char* argv[]) {
    hanoi(argc > 1 ? atoi(argv[1]) : 3, 'A', 'B', 'C');
}
