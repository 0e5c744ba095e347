#pragma once
#include <cstddef>

namespace parse {

namespace detail {
template <char... Cs>
struct matcher
{
    static constexpr const char* run(const char* p, const char*) { return p; }
};

template <char C, char... Cs>
struct matcher<C, Cs...>
{
    static constexpr const char* run(const char* p, const char* end)
    {
        return p != end && *p == C ? matcher<Cs...>::run(p + 1, end) : nullptr;
    }
};
} // namespace detail

// The position after the literal Cs..., or null if [p, end) does not start with it.
template <char... Cs>
constexpr const char* literal(const char* p, const char* end)
{
    return detail::matcher<Cs...>::run(p, end);
}

} // namespace parse
