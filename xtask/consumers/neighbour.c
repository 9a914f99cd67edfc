/* A game that links Thymos beside another library that was written in Rust. */
#include <thymos.h>

int neighbour_catches_a_panic(void);

int main(void) {
    int works = neighbour_catches_a_panic() && thymos_debug_panic(NULL) == THYMOS_PANIC;
    return works ? 0 : 1;
}
