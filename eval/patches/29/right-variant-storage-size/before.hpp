#pragma once
#include <cstddef>

namespace slot {
template <class... Ts>
struct extent {
  static constexpr std::size_t size = 1;
  static constexpr std::size_t align = 1;
};

template <class T, class... Rest>
struct extent<T, Rest...> {
  static constexpr std::size_t size =
      sizeof(T) > extent<Rest...>::size ? sizeof(T) : extent<Rest...>::size;
  static constexpr std::size_t align =
      alignof(T) > extent<Rest...>::align ? alignof(T) : extent<Rest...>::align;
};

// Raw storage that can hold any one of Ts.
template <class... Ts>
struct storage {
  alignas(extent<Ts...>::align) unsigned char bytes[extent<Ts...>::size];
};
}  // namespace slot
