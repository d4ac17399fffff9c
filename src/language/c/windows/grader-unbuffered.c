/* Linked into a solution on Windows, where no terminal makes a program print its prompts before it reads. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void print_at_once(void) {
    if (getenv("GRADER_UNBUFFERED")) {
        setvbuf(stdout, NULL, _IONBF, 0);
    }
}
