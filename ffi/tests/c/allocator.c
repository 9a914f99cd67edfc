/* An engine's allocator gives all the library's memory, gets all of it back, and may run out. */
#include "support/fight.h"
#include "support/world.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

typedef struct {
    size_t blocks, bytes, calls, used;
    int is_full;
} Counts;

/* Not from malloc, so that what bypasses the hook shows there, and freeing it there would crash. */
static unsigned char arena[32 << 20];

static void *allocate(size_t size, size_t alignment, void *context) {
    Counts *counts = context;
    const size_t request[2] = {size, alignment};
    CHECK(size > 0 && alignment > 0 && (alignment & (alignment - 1)) == 0);
    if (counts->is_full) {
        return NULL;
    }
    unsigned char *block = arena + counts->used + sizeof request;
    block += -(uintptr_t)block & (alignment - 1);
    counts->used = (size_t)(block - arena) + size;
    CHECK(counts->used <= sizeof arena);
    memcpy(block - sizeof request, request, sizeof request);
    counts->blocks++;
    counts->calls++;
    counts->bytes += size;
    return memset(block, 0xA5, size);
}

static void deallocate(void *memory, size_t size, size_t alignment, void *context) {
    Counts *counts = context;
    const size_t request[2] = {size, alignment};
    CHECK(memcmp((unsigned char *)memory - sizeof request, request, sizeof request) == 0);
    memset(memory, 0x5A, size);
    counts->blocks--;
    counts->bytes -= size;
}

/* Only glibc says. */
static size_t bytes_from_malloc(void) {
#ifdef __GLIBC__
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
    return 0;
#endif
}

static ThymosWorld *new_crowd(void) {
    ThymosWorld *world = new_world(THYMOS_RULES_STANDARD);
    ThymosAgentId first = new_agent(world, "first");
    for (int i = 0; i < 200; i++) {
        OK(thymos_world_add_emotion(world, new_agent(world, ""), THYMOS_EMOTION_ANGER, 1, first));
    }
    OK(thymos_world_step(world, 1));
    return world;
}

int main(void) {
    Counts counts = {0};
    ThymosWorld *world = new_crowd();
    const uint64_t expected = world_checksum(world);
    REFUSED(THYMOS_WRONG_STATE, "first object", thymos_set_allocator(allocate, deallocate, &counts));
    thymos_world_free(world);
    REFUSED(THYMOS_NULL_POINTER, "`allocate`", thymos_set_allocator(NULL, deallocate, &counts));
    REFUSED(THYMOS_NULL_POINTER, "`deallocate`", thymos_set_allocator(allocate, NULL, &counts));
    OK(thymos_set_allocator(allocate, deallocate, &counts));

    const size_t from_malloc = bytes_from_malloc();
    ThymosFighter *fighter = new_fighter();
    world = new_crowd();
    CHECK(world_checksum(world) == expected);
    CHECK(counts.bytes > 200 * sizeof(float) && bytes_from_malloc() == from_malloc);
    REFUSED(THYMOS_WRONG_STATE, "holds memory", thymos_set_allocator(NULL, NULL, NULL));

    ThymosCapacity capacity;
    OK(thymos_capacity_init(&capacity, sizeof capacity));
    capacity.agents = 1000;
    counts.is_full = 1;
    REFUSED(THYMOS_OUT_OF_MEMORY, "out of memory", thymos_world_reserve(world, &capacity));
    CHECK(world_checksum(world) == expected);
    counts.is_full = 0;
    OK(thymos_world_reserve(world, &capacity));

    thymos_world_free(world);
    thymos_fighter_free(fighter);
    CHECK(counts.blocks == 0 && counts.bytes == 0);

    const size_t calls = counts.calls;
    OK(thymos_set_allocator(NULL, NULL, NULL));
    thymos_world_free(new_crowd());
    CHECK(counts.calls == calls);
    return 0;
}
