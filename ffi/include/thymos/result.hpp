// What a call returns: its value, or why it was refused.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

#include "enums.g.hpp"

namespace thymos {

/// A refusal. It owns its message, so it outlasts later calls and may go to another thread.
struct Error {
    Status status = Status::Ok;
    std::string message;
    std::uint32_t line = 0; ///< The line of the file at fault, counted from 1, or 0.
};

template <class T = void> class Result;

/// Success, or an Error.
template <> class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error refusal) : error_(std::move(refusal)) {}

    explicit operator bool() const { return error_.status == Status::Ok; }

    /// Its status is Ok after a success.
    const Error &error() const & { return error_; }
    Error error() && { return std::move(error_); }

    /// Insists on success: after a refusal, it prints the message and aborts.
    void value() const {
        if (!*this) {
            give_up();
        }
    }

protected:
    [[noreturn]] void give_up() const {
        std::fprintf(stderr, "thymos: %s\n", error_.message.c_str());
        std::abort();
    }

private:
    Error error_;
};

/// A value, or an Error. Test it first: after a refusal, `value`, `*` and `->` print the message
/// and abort.
template <class T> class [[nodiscard]] Result : private Result<void> {
public:
    Result(T given) : value_(std::move(given)) {}
    Result(Error refusal) : Result<void>(std::move(refusal)) {}

    explicit operator bool() const { return value_.has_value(); }
    using Result<void>::error;

    const T &value() const & {
        if (!value_) {
            give_up();
        }
        return *value_;
    }
    T &value() & { return const_cast<T &>(std::as_const(*this).value()); }
    // Not a reference, which would dangle in `for (auto agent : world.agents().value())`.
    T value() && { return std::move(value()); }

    T value_or(T fallback) const & { return value_.value_or(std::move(fallback)); }
    T value_or(T fallback) && { return std::move(value_).value_or(std::move(fallback)); }

    T &operator*() & { return value(); }
    const T &operator*() const & { return value(); }
    T operator*() && { return std::move(value()); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }

private:
    std::optional<T> value_;
};

} // namespace thymos
