#pragma once
#include <cstddef>

namespace valid {
namespace detail {

template <class T>
constexpr std::size_t passed(const T&) { return 0; }

template <class T, class R, class... Rs>
constexpr std::size_t passed(const T& value, const R& rule, const Rs&... rules)
{
    if (!static_cast<bool>(rule(value)))
        return 0;
    return 1 + detail::passed(value, rules...);
}

} // namespace detail

// The place of the first rule that the value breaks, or the number of rules.
template <class T, class... Rules>
constexpr std::size_t first_broken(const T& value, const Rules&... rules)
{
    return detail::passed(value, rules...);
}

} // namespace valid
