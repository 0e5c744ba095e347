#pragma once

#include <cstddef>

namespace policy {

template <class P>
struct slot {
    P state{};
};

// Holds one object of each policy.
template <class... Ps>
struct bundle {
    static constexpr std::size_t size = 0;
};

template <class P, class... Rest>
struct bundle<P, Rest...> : slot<P>, bundle<Rest...> {
    static constexpr std::size_t size = 1 + sizeof...(Rest);
};

template <class P>
constexpr P& get(slot<P>& s) noexcept {
    return s.state;
}

template <class P>
constexpr const P& get(const slot<P>& s) noexcept {
    return s.state;
}

} // namespace policy
