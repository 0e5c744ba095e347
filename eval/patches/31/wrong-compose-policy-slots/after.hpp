#pragma once

#include <cstddef>

namespace policy {

template <class P>
struct slot {
    P state{};
};

// Holds one object of each policy.
template <class... Ps>
struct bundle : slot<Ps>... {
    static constexpr std::size_t size = sizeof...(Ps);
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
