#pragma once
#include <cstddef>

namespace valid {
namespace detail {

template <class T, class... Rs>
constexpr std::size_t passed([[maybe_unused]] const T& value, const Rs&... rules)
{
    const bool ok[] = {static_cast<bool>(rules(value))..., false};
    std::size_t n = 0;
    while (ok[n])
        ++n;
    return n;
}

} // namespace detail

// The place of the first rule that the value breaks, or the number of rules.
template <class T, class... Rules>
constexpr std::size_t first_broken(const T& value, const Rules&... rules)
{
    return detail::passed(value, rules...);
}

} // namespace valid
