#pragma once
#include <cstddef>

namespace abi_layout {
namespace detail {
constexpr std::size_t round_up(std::size_t n, std::size_t a) noexcept { return (n + a - 1) / a * a; }

template <class... Ts> struct members {};

constexpr std::size_t place(members<>, std::size_t end, std::size_t widest) noexcept {
    return round_up(end, widest);
}

template <class T, class... Rest>
constexpr std::size_t place(members<T, Rest...>, std::size_t end, std::size_t widest) noexcept {
    return place(members<Rest...>{}, round_up(end, alignof(T)) + sizeof(T),
                 alignof(T) > widest ? alignof(T) : widest);
}
}  // namespace detail

// The size of a C struct with these members, padding included; 0 for none.
template <class... Members>
constexpr std::size_t record_size() noexcept {
    return detail::place(detail::members<Members...>{}, 0, 1);
}

}  // namespace abi_layout
