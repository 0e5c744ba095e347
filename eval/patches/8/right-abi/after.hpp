#pragma once
#include <cstddef>

namespace abi_layout {
namespace detail {
constexpr std::size_t round_up(std::size_t n, std::size_t a) noexcept { return (n + a - 1) / a * a; }

}  // namespace detail

// The size of a C struct with these members, padding included; 0 for none.
template <class... Members>
constexpr std::size_t record_size() noexcept {
    // The leading entry takes no room, and keeps the arrays from being empty.
    const std::size_t sizes[] = {0, sizeof(Members)...};
    const std::size_t aligns[] = {1, alignof(Members)...};
    std::size_t end = 0, widest = 1;
    for (std::size_t i = 0; i != sizeof...(Members) + 1; ++i) {
        end = detail::round_up(end, aligns[i]) + sizes[i];
        if (aligns[i] > widest) widest = aligns[i];
    }
    return detail::round_up(end, widest);
}

}  // namespace abi_layout
