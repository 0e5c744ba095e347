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
    const std::size_t mine = alarm.tripped(now) ? 1 : 0;
    return mine + glasshouse::count_tripped(now, rest...);
}

}  // namespace glasshouse
