// One round in which the NPC takes a beating, fights back and wins.
#include <cstdio>
#include <string>

#include "thymos.hpp"

static void print(const std::string &when, const thymos::Fighter &fighter) {
    const thymos::AiOptions options = fighter.options().value();
    const thymos::Outlook outlook = fighter.outlook().value();
    std::printf("%-6s %-10s odds %.2f, aggressiveness %.2f, %s\n", when.c_str(),
                name(outlook.mindset), outlook.odds, options.aggressiveness,
                name(options.behavior_style));
}

int main() {
    const auto profile = thymos::Profile::built_in("rival");
    if (!profile) {
        std::fprintf(stderr, "thymos: %s\n", profile.error().message.c_str());
        return 1;
    }
    thymos::Fighter fighter = thymos::Fighter::create(*profile).value();

    thymos::Observation seen;
    seen.npc_health = seen.npc_max_health = 100;
    seen.opponent_health = seen.opponent_max_health = 100;
    seen.time_limit = 99;

    for (int frame = 0; seen.opponent_health > 0; frame++) {
        const bool exchange = frame > 0 && frame % 60 == 0;
        seen.attack = thymos::AttackResult::None;
        if (exchange && seen.npc_health > 20) {
            seen.npc_health -= 15;
        } else if (exchange) {
            seen.opponent_health -= 20;
            seen.attack = thymos::AttackResult::Landed;
        }

        seen.time = frame / 60.0;
        seen.time_left = seen.time_limit - seen.time;
        fighter.update(seen).value(); // The value is the options for the AI to play with.

        if (frame % 60 == 30) {
            print(std::to_string(frame / 60) + ".5 s", fighter);
        }
    }
    fighter.end_round(thymos::RoundResult::WonKo).value();
    print("KO", fighter);
}
