// The live link works from C++.
#include "support/check.hpp"

using namespace thymos;

static void a_log_gives_each_row_once() {
    MatchLog log = *MatchLog::create();
    Observation seen;
    seen.npc_health = 90;
    MatchContext context;
    context.cornered = Cornered::Npc;
    std::string text;
    log.begin_match("Ryu").value();
    log.write(seen, context).value();
    log.add_event("taunt").value();
    log.end_round(RoundResult::LostKo).value();
    REFUSED(WrongState, "ended", log.write(seen));
    log.take(text).value();
    CHECK(text.substr(text.find('\n')) ==
          "\n1,0,90,0,0,0,0,0,normal,normal,,\"taunt\",lost-ko,,,,,,,,,,,,1,\"Ryu\",0,0,0,npc,,0,0\n");

    log.begin_round().value();
    log.set_baseline(AiOptions()).value();
    log.write(seen).value();
    log.take(text).value();
    CHECK(text.empty());
    log.finish().value();
    log.take(text).value();
    CHECK(text.rfind("2,0,90,0,0,0,0,0,normal,normal,,,,0.25,0.25,0.5,", 0) == 0);
}

static void a_watcher_gives_each_version_once() {
    ProfileWatcher watcher = *ProfileWatcher::create();
    CHECK(!*watcher.offer("gain = 3", 0));
    CHECK(*watcher.offer("gain = 3", 1)->setting("gain") == 3);
    CHECK(!*watcher.offer("gain = 3", 2));
    CHECK(!*watcher.offer("gian = 3", 3));
    REFUSED(InvalidFile, "gain", watcher.offer("gian = 3", 4));
    CHECK(!*watcher.offer("gian = 3", 5));
}

int main() {
    a_log_gives_each_row_once();
    a_watcher_gives_each_version_once();
}
