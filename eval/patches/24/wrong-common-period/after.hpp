#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace sched {

namespace detail {
constexpr unsigned gcd(unsigned a, unsigned b) { return b == 0 ? a : gcd(b, a % b); }
template <unsigned... Ps>
constexpr unsigned period_of() {
    const unsigned ps[] = {Ps..., 1u};
    unsigned all = 1;
    for (std::size_t i = sizeof...(Ps); i != 0; --i) {
        const unsigned p = ps[i - 1];
        if (p != 0) all = p * all / detail::gcd(p, all);
    }
    return all;
}
template <unsigned... Ps>
struct period { static constexpr unsigned value = detail::period_of<Ps...>(); };
}  // namespace detail

// The least common multiple of the tasks' periods. A period of 0 is a task that is switched off.
template <unsigned... Periods>
inline constexpr unsigned hyperperiod = detail::period<Periods...>::value;

}  // namespace sched
