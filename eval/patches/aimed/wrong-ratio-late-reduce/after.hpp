#pragma once
#include <cstdint>
#include <ratio>

namespace units {
namespace detail {
template <class... Rs>
struct product {
    using type = typename std::ratio<(Rs::num * ... * std::intmax_t{1}), (Rs::den * ... * std::intmax_t{1})>::type;
};
}  // namespace detail

// The overall factor of a series of conversions, in lowest terms.
template <class... Steps>
using scale_t = typename detail::product<Steps...>::type;

}  // namespace units
