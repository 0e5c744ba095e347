#pragma once
#include <cstddef>
#include <type_traits>

namespace fusion {

// A sensor type states its sampling rate as `rate_hz`.
template <int Id, unsigned Hz>
struct sensor {
    static constexpr int id = Id;
    static constexpr unsigned rate_hz = Hz;
};

namespace detail {
template <std::size_t N>
constexpr std::size_t peak(const unsigned (&rates)[N]) {
    std::size_t best = 0;
    for (std::size_t i = 1; i < N; ++i)
        if (rates[i] > rates[best]) best = i;
    return best;
}

template <class First, class... Rest>
struct fastest {
    static constexpr unsigned rates[] = {static_cast<unsigned>(First::rate_hz),
                                         static_cast<unsigned>(Rest::rate_hz)...};
    using type = __type_pack_element<detail::peak(rates), First, Rest...>;
};
}  // namespace detail

// The sensor that drives the filter's clock: the fastest, and the first among equals.
template <class... Sensors>
using clock_source_t = typename detail::fastest<Sensors...>::type;

}  // namespace fusion
