#pragma once
#include <cstdint>

namespace digest {

struct state {
    std::uint32_t h = 2166136261u;
};

// Types of other libraries supply a mix() of their own.
constexpr void mix(state& s, std::uint32_t word) { s.h = (s.h ^ word) * 16777619u; }

constexpr void feed(state&) {}

template <class Field, class... Fields>
constexpr void feed(state& s, const Field& field, const Fields&... fields) {
    digest::mix(s, field);
    (digest::mix(s, fields), ...);
}

template <class... Fields>
constexpr std::uint32_t of(const Fields&... fields) {
    state s;
    feed(s, fields...);
    return s.h;
}

}  // namespace digest
