#pragma once

#include <cstddef>

namespace glasshouse {

struct Climate {
    int celsius;
    int humidity;
};

template <int Limit>
struct TooHot {
    constexpr bool tripped(const Climate& now) const { return now.celsius > Limit; }
};

// How many of the alarms this climate sets off.
constexpr std::size_t count_tripped(const Climate&) {
    return 0;
}

template <class Alarm, class... Rest>
constexpr std::size_t count_tripped(const Climate& now, const Alarm& alarm, const Rest&... rest) {
    const std::size_t hits[] = {static_cast<std::size_t>(alarm.tripped(now)),
                                static_cast<std::size_t>(rest.tripped(now))...};
    std::size_t count = 0;
    for (std::size_t hit : hits) count += hit;
    return count;
}

}  // namespace glasshouse
