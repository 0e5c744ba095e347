#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace sched {

namespace detail {
constexpr unsigned gcd(unsigned a, unsigned b) { return b == 0 ? a : gcd(b, a % b); }
template <unsigned... Ps> struct period { static constexpr unsigned value = 1; };
template <unsigned P, unsigned... Ps>
struct period<P, Ps...> {
    static constexpr unsigned rest = period<Ps...>::value;
    static constexpr unsigned value = P == 0 ? rest : P / detail::gcd(P, rest) * rest;
};
}  // namespace detail

// The least common multiple of the tasks' periods. A period of 0 is a task that is switched off.
template <unsigned... Periods>
inline constexpr unsigned hyperperiod = detail::period<Periods...>::value;

}  // namespace sched
