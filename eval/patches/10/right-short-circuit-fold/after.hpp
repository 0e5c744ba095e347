#pragma once
#include <cstddef>

namespace firewall {

using rule = bool (*)(int port);

inline constexpr std::size_t max_chain = 128;

// Asks the rules in order, and stops at the first that refuses.

template <rule First, rule... Rest>
    requires(sizeof...(Rest) < max_chain)
constexpr bool admits(int port) {
    return (First(port) && ... && Rest(port));
}

template <int Port>
constexpr bool block(int port) { return port != Port; }

}  // namespace firewall
