#pragma once
#include <cstdint>

namespace fw {

struct Packet {
    std::uint16_t port;
    std::uint16_t length;
};

namespace detail {
template <class Rule>
constexpr bool passes(const Packet& p) {
    return static_cast<bool>(Rule::allows(p));
}

} // namespace detail

// Asks the rules in order, and stops at the first that refuses.
template <class... Rules>
constexpr bool admit([[maybe_unused]] const Packet& p) {
    static_assert(sizeof...(Rules) <= 128, "split the chain");
    return (detail::passes<Rules>(p) && ...);
}

} // namespace fw
