#pragma once

namespace vetting {

// Base of a rule: Derived supplies accepts(long).
template <class Derived>
struct rule {
    constexpr bool check(long value) const
    {
        return static_cast<const Derived&>(*this).accepts(value);
    }
};

// Tries the rules in order, and stops at the first that refuses the value.
constexpr bool passes(long) { return true; }

template <class First, class... Rest>
constexpr bool passes(long value, const rule<First>& first, const rule<Rest>&... rest)
{
    static_assert(sizeof...(Rest) < 100, "at most 100 rules for a field");
    return (first.check(value) && ... && rest.check(value));
}

template <long Banned>
struct is_not : rule<is_not<Banned>> {
    constexpr bool accepts(long value) const { return value != Banned; }
};

} // namespace vetting
