/* How costs grow. Each line of output is a measure, a size and a value; times are medians in
 * nanoseconds. */
#include "support.h"

enum { ROUNDS = 15, SPIKE_FRAMES = 20000 };

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double quantile(double *samples, size_t count, double share) {
    qsort(samples, count, sizeof *samples, ascending);
    return samples[(size_t)(share * (double)count)];
}

static void report(const char *measure, size_t size, double value) { printf("%s %zu %f\n", measure, size, value); }

/* A frame in which every agent feels the first `felt` emotions, against a bare loop that scales
 * as many floats as all 22 take. */
static void frame(size_t size, ThymosEmotion felt, const char *measure) {
    ThymosWorld *world = new_world(THYMOS_RULES_STANDARD);
    ThymosAgentId *agents = allocate(size, sizeof *agents);
    ThymosPad *pads = allocate(size, sizeof *pads);
    float *plain = allocate(size * THYMOS_EMOTION_COUNT, sizeof *plain);
    for (size_t at = 0; at < size; at++) {
        agents[at] = new_agent(world);
        for (ThymosEmotion emotion = 0; emotion < felt; emotion++) {
            ok(thymos_world_add_emotion(world, agents[at], emotion, 0.5f, THYMOS_NO_ID));
            plain[at * THYMOS_EMOTION_COUNT + emotion] = 0.5f;
        }
    }
    double frames[ROUNDS], passes[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = nanoseconds();
        play_frame(world, agents, size, pads);
        frames[round] = nanoseconds() - start;

        start = nanoseconds();
        for (size_t at = 0; at < size * THYMOS_EMOTION_COUNT; at++) {
            plain[at] *= 0.996f;
        }
        /* Keeps the compiler from dropping or moving the loop. */
        __asm__ volatile("" : : "r"(plain) : "memory");
        passes[round] = nanoseconds() - start;
    }
    report(measure, size, quantile(frames, ROUNDS, 0.5));
    if (felt == THYMOS_EMOTION_COUNT) {
        report("plain_pass", size, quantile(passes, ROUNDS, 0.5));
    }
    thymos_world_free(world);
    free(agents);
    free(pads);
    free(plain);
}

static double cost_of_a_belief(Crowd crowd, size_t count) {
    double samples[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        /* The same belief again would change nothing. */
        for (size_t at = 0; at < count; at++) {
            crowd.news[at].congruence = -crowd.news[at].congruence;
        }
        double start = nanoseconds();
        ok(thymos_world_appraise_many(crowd.world, crowd.news, count));
        samples[round] = (nanoseconds() - start) / (double)count;
    }
    return quantile(samples, ROUNDS, 0.5);
}

/* One belief for each agent, so that none finds its agent already in the cache. */
static void beliefs(size_t size) {
    Crowd crowd = new_crowd(new_world(THYMOS_RULES_STANDARD), size, 1);
    uint64_t dice = 1;
    report("belief_in_order", size, cost_of_a_belief(crowd, size));
    for (size_t at = size - 1; at > 0; at--) {
        size_t other = (size_t)(roll(&dice) * (double)at);
        ThymosNews news = crowd.news[at];
        crowd.news[at] = crowd.news[other];
        crowd.news[other] = news;
    }
    report("belief_at_random", size, cost_of_a_belief(crowd, size));
    free_crowd(crowd);
}

/* One belief that reaches `size` owners of a goal, or watchers of its one owner. */
static void reach(size_t size, int are_owners) {
    Crowd crowd = new_crowd(new_world(THYMOS_RULES_STANDARD), 1, 1);
    for (size_t at = 0; at < size; at++) {
        ThymosAgentId agent = new_agent(crowd.world);
        ok(are_owners ? thymos_world_add_goal(crowd.world, agent, crowd.news->goal)
                      : thymos_world_set_liking(crowd.world, agent, crowd.agents[0], 0.5));
    }
    crowd.news->hearer = THYMOS_EVERY_OWNER;
    report(are_owners ? "per_owner" : "per_watcher", size, cost_of_a_belief(crowd, 1) / (double)size);
    free_crowd(crowd);
}

/* A town with memory, in which each deed is seen by ten and told to ten more. Everyone's memory
 * fills before the timing starts. */
static void deeds(size_t size) {
    enum { HEARERS = 10, ACTORS = 4, MEMORIES = 64, DEEDS = 100 };
    Crowd town = new_crowd(new_world(THYMOS_RULES_STANDARD), size, 0);
    ThymosMemorySettings settings;
    ThymosAction action;
    ThymosEvent event;
    ok(thymos_memory_settings_init(&settings, sizeof settings));
    ok(thymos_action_init(&action, sizeof action));
    ok(thymos_event_init(&event, sizeof event));
    settings.capacity = MEMORIES;
    action.opinion = action.praiseworthiness = -0.3;
    action.half_life = 86400;
    ok(thymos_world_set_memory(town.world, &settings));
    ok(thymos_world_create_action(town.world, "", &action, &event.action));

    double samples[ROUNDS];
    uint64_t dice = 1;
    for (int round = -(int)(size * MEMORIES / (HEARERS * DEEDS)); round < ROUNDS; round++) {
        ok(thymos_world_step(town.world, 600));
        double start = nanoseconds();
        for (int count = 0; count < DEEDS; count++) {
            const ThymosAgentId *witnesses = town.agents + (size_t)(roll(&dice) * (double)(size - HEARERS));
            const ThymosAgentId *hearers = town.agents + (size_t)(roll(&dice) * (double)(size - HEARERS));
            ThymosDeedId deed;
            event.actor = town.agents[count % ACTORS];
            event.target = witnesses[HEARERS - 1];
            ok(thymos_world_perform(town.world, &event, witnesses, HEARERS, &deed));
            ok(thymos_world_tell(town.world, event.target, deed, hearers, HEARERS, 1));
        }
        samples[round < 0 ? 0 : round] = (nanoseconds() - start) / (2 * HEARERS * DEEDS);
    }
    report("per_hearer_of_deed", size, quantile(samples, ROUNDS, 0.5));
    free_crowd(town);
}

static void memory(uint32_t size) {
    for (int is_reserved = 0; is_reserved <= 1; is_reserved++) {
        ThymosWorld *world = new_world(THYMOS_RULES_STANDARD);
        ThymosCapacity capacity = {
            .struct_size = sizeof capacity, .agents = size, .goals = size * GOALS_EACH, .held_goals = size * GOALS_EACH};
        if (is_reserved) {
            ok(thymos_world_reserve(world, &capacity));
        }
        Crowd crowd = new_crowd(world, size, 0);
        size_t bytes;
        ok(thymos_world_bytes_in_use(world, &bytes));
        report(is_reserved ? "bytes_reserved" : "bytes_grown", size, (double)bytes / size);
        free_crowd(crowd);
    }
}

/* Frames of a crowd in which 100 beliefs arrive each frame. */
static void spikes(size_t size) {
    static double samples[SPIKE_FRAMES];
    Crowd crowd = new_crowd(new_world(THYMOS_RULES_STANDARD), size, 20);
    ThymosPad *pads = allocate(size, sizeof *pads);
    for (size_t frame = 0; frame < SPIKE_FRAMES; frame++) {
        double start = nanoseconds();
        ok(thymos_world_appraise_many(crowd.world, crowd.news + frame * 100 % (size * 20), 100));
        play_frame(crowd.world, crowd.agents, size, pads);
        samples[frame] = nanoseconds() - start;
    }
    report("busy_frame_median", size, quantile(samples, SPIKE_FRAMES, 0.5));
    report("busy_frame_99.9", size, quantile(samples, SPIKE_FRAMES, 0.999));
    free_crowd(crowd);
    free(pads);
}

int main(void) {
    for (size_t size = 1000; size <= 1000000; size *= 10) {
        frame(size, 2, "frame_2_felt");
        frame(size, THYMOS_EMOTION_COUNT, "frame_22_felt");
    }
    for (size_t size = 5000; size <= 500000; size *= 10) {
        beliefs(size);
    }
    for (size_t size = 1000; size <= 100000; size *= 10) {
        reach(size, 1);
        reach(size / 10, 0);
    }
    deeds(1000);
    deeds(10000);
    memory(100000);
    spikes(5000);
    return 0;
}
