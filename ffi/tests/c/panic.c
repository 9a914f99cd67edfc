/* A panic comes back as a status. That object then refuses all work but being freed. */
#include "support/fight.h"
#include "support/world.h"

int main(void) {
    ThymosWorld *broken = new_world(THYMOS_RULES_STANDARD), *sound = new_world(THYMOS_RULES_PAPER);
    ThymosFighter *fighter = new_fighter();
    ThymosProfile *profile;
    double time = -1;

    REFUSED(THYMOS_PANIC, "forced by a test", thymos_debug_panic(broken));
    REFUSED(THYMOS_PANIC, "broke this world", thymos_world_step(broken, 1));
    REFUSED(THYMOS_PANIC, "broke this world", thymos_world_time(broken, &time));
    CHECK(time == -1);
    OK(thymos_world_step(sound, 1));

    OK(thymos_fighter_profile(fighter, &profile));
    REFUSED(THYMOS_PANIC, "forced by a test", thymos_debug_panic(profile));
    REFUSED(THYMOS_PANIC, "broke this profile", thymos_fighter_set_profile(fighter, profile));
    report(fighter, 0, 100, 100);

    thymos_profile_free(profile);
    thymos_fighter_free(fighter);
    thymos_world_free(broken);
    thymos_world_free(sound);
    return 0;
}
