#pragma once
#include <cstdint>

namespace fw {
struct Flow {
    std::uint32_t source;
    std::uint16_t port;
};

namespace detail {

template <class... Rules>
constexpr bool pass([[maybe_unused]] const Flow& flow, const Rules&... rules) {
    return (static_cast<bool>(rules(flow)) && ...);
}

}  // namespace detail

// Asks the rules in order, and stops at the first that refuses.
template <class... Rules>
constexpr bool admits(const Flow& flow, const Rules&... rules) {
    static_assert(sizeof...(Rules) <= 128, "split long chains");
    return detail::pass(flow, rules...);
}
}  // namespace fw
