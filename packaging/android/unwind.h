/* Comes before each file of LLVM's unwinder, which is compiled for Android on musl's headers. */
#define NDEBUG
#define _LIBUNWIND_HAS_NO_THREADS
#define _LIBUNWIND_HIDE_SYMBOLS
#define _LIBUNWIND_IS_NATIVE_ONLY
#define _LIBUNWIND_NO_HEAP
#define _LIBUNWIND_USE_DLADDR 0

#ifndef __ASSEMBLER__
#define __errno_location __errno

/* Android 5 has no symbol called stderr. */
#include <stdio.h>
#define fprintf(...) ((void)0)
#define fflush(...) ((void)0)
#endif
