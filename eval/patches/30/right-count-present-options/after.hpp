#pragma once

#include <cstddef>
#include <optional>

namespace cli {

constexpr std::size_t count_present() noexcept { return 0; }

// How many of the options were given.
template <class T, class... Ts>
constexpr std::size_t count_present(const std::optional<T>& first, const std::optional<Ts>&... rest) noexcept {
    const bool given[] = {first.has_value(), rest.has_value()...};
    std::size_t count = 0;
    for (bool g : given) count += g ? 1u : 0u;
    return count;
}

template <class... Ts>
constexpr bool mutually_exclusive(const std::optional<Ts>&... options) noexcept {
    return cli::count_present(options...) <= 1;
}

}  // namespace cli
