#pragma once
#include <cstddef>
#include <initializer_list>

namespace layout {

namespace detail {
constexpr std::size_t round_up(std::size_t n, std::size_t a) { return (n + a - 1) / a * a; }
} // namespace detail

namespace detail {
struct member { std::size_t size, align; };

constexpr std::size_t place(std::initializer_list<member> members)
{
    std::size_t at = 0;
    for (const member& m : members)
        at = round_up(at, m.align) + m.size;
    return at;
}
} // namespace detail

// Where the last member ends, when each is placed at its natural alignment.
template <class... Ts>
struct extent
{
    static constexpr std::size_t value = detail::place({detail::member{sizeof(Ts), alignof(Ts)}...});
};

} // namespace layout
