#pragma once
#include <cstddef>
#include <initializer_list>

namespace pegleg {

// Each rule says how many bytes it can consume, so that a stream knows how much to buffer.
inline constexpr std::size_t unbounded = static_cast<std::size_t>(-1);

namespace detail {
constexpr std::size_t add(std::size_t a, std::size_t b) { return a > unbounded - b ? unbounded : a + b; }

constexpr std::size_t add_all(std::initializer_list<std::size_t> widths) {
    std::size_t total = 0;
    for (std::size_t width : widths) total = add(total, width);
    return total;
}

template <class... Rules>
inline constexpr std::size_t total_width = detail::add_all({static_cast<std::size_t>(Rules::max_width)...});
}  // namespace detail

template <char... Cs>
struct literal {
    static constexpr std::size_t max_width = sizeof...(Cs);
};

template <class Rule>
struct star {
    static constexpr std::size_t max_width = unbounded;
};

template <class... Rules>
struct seq {
    static constexpr std::size_t max_width = detail::total_width<Rules...>;
};

}  // namespace pegleg
