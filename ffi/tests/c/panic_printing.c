/* An engine can keep a panic's message off stderr, and still read it. */
#define _POSIX_C_SOURCE 200809L
#include <unistd.h>

#include "support/check.h"

static int a_panic_prints(void) {
    FILE *capture = tmpfile();
    const int original = dup(2);
    CHECK(capture != NULL && dup2(fileno(capture), 2) >= 0);
    const ThymosStatus status = thymos_debug_panic(NULL);
    CHECK(dup2(original, 2) >= 0 && close(original) == 0);
    REFUSED(THYMOS_PANIC, "forced by a test", status);

    const int has_text = lseek(fileno(capture), 0, SEEK_END) > 0;
    CHECK(fclose(capture) == 0);
    return has_text;
}

int main(void) {
    CHECK(a_panic_prints());
    thymos_set_panic_printing(0);
    CHECK(!a_panic_prints());
    thymos_set_panic_printing(1);
    CHECK(a_panic_prints());
    return 0;
}
