/* One round in which the NPC takes a beating, fights back and wins. */
#include <stdio.h>
#include <stdlib.h>

#include "thymos.h"

static void check(ThymosStatus status) {
    if (status != THYMOS_OK) {
        fprintf(stderr, "thymos: %s\n", thymos_last_error_message());
        exit(1);
    }
}

static void print(const char *when, const ThymosFighter *fighter, const ThymosAiOptions *options) {
    ThymosOutlook outlook;
    check(thymos_outlook_init(&outlook, sizeof outlook));
    check(thymos_fighter_outlook(fighter, &outlook));
    printf("%-6s %-10s odds %.2f, aggressiveness %.2f, %s\n", when,
           thymos_mindset_name(outlook.mindset), outlook.odds, options->aggressiveness,
           thymos_style_name(options->behavior_style));
}

int main(void) {
    ThymosProfile *profile;
    ThymosFighter *fighter;
    check(thymos_check_abi(THYMOS_ABI_VERSION));
    check(thymos_profile_built_in("rival", &profile));
    check(thymos_fighter_new(profile, &fighter));
    thymos_profile_free(profile);

    ThymosObservation seen;
    ThymosAiOptions options;
    check(thymos_observation_init(&seen, sizeof seen));
    check(thymos_ai_options_init(&options, sizeof options));
    seen.npc_health = seen.npc_max_health = 100;
    seen.opponent_health = seen.opponent_max_health = 100;
    seen.time_limit = 99;

    for (int frame = 0; seen.opponent_health > 0; frame++) {
        int exchange = frame > 0 && frame % 60 == 0;
        seen.attack = THYMOS_ATTACK_RESULT_NONE;
        if (exchange && seen.npc_health > 20) {
            seen.npc_health -= 15;
        } else if (exchange) {
            seen.opponent_health -= 20;
            seen.attack = THYMOS_ATTACK_RESULT_LANDED;
        }

        seen.time = frame / 60.0;
        seen.time_left = seen.time_limit - seen.time;
        check(thymos_fighter_update(fighter, &seen, &options));

        if (frame % 60 == 30) {
            char when[16];
            snprintf(when, sizeof when, "%.1f s", seen.time);
            print(when, fighter, &options);
        }
    }
    check(thymos_fighter_end_round(fighter, THYMOS_ROUND_RESULT_WON_KO, &options));
    print("KO", fighter, &options);
    thymos_fighter_free(fighter);
    return 0;
}
