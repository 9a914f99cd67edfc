/* Sets the floating-point mode that game engines like: flush-to-zero and denormals-are-zero. */
#ifndef FLOAT_MODE_H
#define FLOAT_MODE_H

#include <stdint.h>

#if defined(__x86_64__) || defined(_M_X64) || defined(__i386__)
#include <xmmintrin.h>

/* Without the flags that record past exceptions. */
static inline uint64_t float_mode(void) { return _mm_getcsr() & 0xFFC0; }
static inline void flush_to_zero(void) { _mm_setcsr(_mm_getcsr() | 0x8040); }

#elif defined(__aarch64__)

static inline uint64_t float_mode(void) {
    uint64_t mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

static inline void flush_to_zero(void) {
    __asm__ volatile("msr fpcr, %0" : : "r"(float_mode() | 1 << 24));
}

#elif defined(__arm__)

/* Without the flags that record past comparisons and exceptions. */
static inline uint64_t float_mode(void) {
    uint32_t mode;
    __asm__ volatile(".fpu vfpv3\nvmrs %0, fpscr" : "=r"(mode));
    return mode & 0x07C09F00;
}

static inline void flush_to_zero(void) {
    __asm__ volatile(".fpu vfpv3\nvmsr fpscr, %0" : : "r"((uint32_t)float_mode() | 1 << 24));
}

#elif defined(__wasm__)

/* WebAssembly has one mode. */
static inline uint64_t float_mode(void) { return 0; }
static inline void flush_to_zero(void) {}

#else
#error "Say how this processor flushes to zero, here and in ffi/src/boundary/float_mode.rs."
#endif
#endif
