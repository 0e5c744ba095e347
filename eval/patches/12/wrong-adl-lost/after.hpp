#pragma once
#include <cstddef>

namespace wire {

struct meter { std::size_t bytes = 0; };

// The default. Overload measure() beside your own type to change it.
template <class T>
void measure(meter& m, const T&) { m.bytes += sizeof(T); }

inline void measure_all(meter&) {}

template <class T, class... Rest>
void measure_all(meter& m, const T& field, const Rest&... rest) {
    wire::measure(m, field);
    (wire::measure(m, rest), ...);
}

} // namespace wire
