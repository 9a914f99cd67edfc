// A small AI that scores its moves on every frame, steered by all 11 options. docs/other-ai.md
// explains it.
#pragma once

#include <random>

#include "thymos.hpp"

enum class Move { Wait, Advance, Retreat, Block, Jab, Kick };

// What the game knows in a frame.
struct Situation {
    double time = 0;        // seconds
    double last_attack = 0; // when the NPC's latest attack ended
    float distance = 1;     // metres
    thymos::FighterState own_state{};
    thymos::FighterState enemy_state{};
};

// Make a new one for each round.
class Brain {
public:
    explicit Brain(unsigned seed = 1) : random_(seed) {}

    Move act(const Situation &now, const thymos::AiOptions &options) {
        if (now.time - looked_at_ >= options.time_between_decisions) {
            view_ = now;
            looked_at_ = now.time;
        }
        if (now.time - rolled_at_ >= hold_seconds) {
            roll(options);
            rolled_at_ = now.time;
        }
        if (!may_act(now, options)) {
            return Move::Wait;
        }
        const bool can_attack = may_attack(now, options);
        if (slips_ && (can_attack || slip_ < Move::Jab)) {
            return slip_;
        }
        const Move attack = best(Move::Jab, Move::Kick, options);
        const bool attacks = can_attack && is_bold_ && score(attack, options) > hopeless;
        return attacks ? attack : best(Move::Wait, Move::Block, options);
    }

private:
    using State = thymos::FighterState;

    static constexpr double hold_seconds = 0.2; // 12 frames
    static constexpr float hopeless = -10;      // the score of an attack that cannot reach

    void roll(const thymos::AiOptions &options) {
        const bool can_follow_up = view_.enemy_state == State::Stunned;
        is_bold_ = chance(can_follow_up ? options.combo_efficiency : options.aggressiveness);
        slips_ = !chance(options.rule_compliance);
        slip_ = Move(std::uniform_int_distribution<int>(0, int(Move::Kick))(random_));
    }

    static bool may_act(const Situation &now, const thymos::AiOptions &options) {
        return (now.own_state != State::Down || options.input_when_down) &&
               (now.own_state != State::Stunned || options.input_when_stunned);
    }

    bool may_attack(const Situation &now, const thymos::AiOptions &options) const {
        return now.time - now.last_attack >= options.time_between_actions &&
               (now.own_state != State::Blocking || options.input_when_blocking) &&
               (view_.enemy_state != State::Down || options.attack_when_enemy_is_down) &&
               (view_.enemy_state != State::Blocking || options.attack_when_enemy_is_blocking);
    }

    // The damage that it expects to deal less that it expects to take, so often below 0.
    float score(Move move, const thymos::AiOptions &options) const {
        // From 2 m when very defensive to 0.4 m when very aggressive.
        const float too_far = view_.distance - (2.4f - 0.4f * float(options.behavior_style));
        const float risk = view_.enemy_state == State::Normal && view_.distance < 1.5f ? 5.0f : 0;
        switch (move) {
        case Move::Advance: return 10 * too_far - 2 - risk;
        case Move::Retreat: return -10 * too_far - 2;
        case Move::Block: return -1;
        case Move::Jab: return view_.distance < 1.0f ? 4 - risk : hopeless;
        case Move::Kick: return view_.distance < 1.5f ? 7 - 2 * risk : hopeless;
        default: return -risk;
        }
    }

    Move best(Move first, Move last, const thymos::AiOptions &options) const {
        Move found = first;
        for (int move = int(first); move <= int(last); move++) {
            found = score(Move(move), options) > score(found, options) ? Move(move) : found;
        }
        return found;
    }

    bool chance(float probability) { return std::bernoulli_distribution(probability)(random_); }

    std::mt19937 random_;
    Situation view_;
    double looked_at_ = -1;
    double rolled_at_ = -1;
    bool is_bold_ = false;
    bool slips_ = false;
    Move slip_ = Move::Wait;
};
