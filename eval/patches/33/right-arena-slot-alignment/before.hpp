#pragma once
#include <cstddef>
#include <initializer_list>

namespace arena {

constexpr std::size_t stricter(std::size_t a, std::size_t b) { return a < b ? b : a; }

template <class... Ts>
inline constexpr std::size_t slot_alignment = 1;

template <class T, class... Rest>
inline constexpr std::size_t slot_alignment<T, Rest...> = stricter(alignof(T), slot_alignment<Rest...>);

} // namespace arena
