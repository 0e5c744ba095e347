// ldsplan: sizing of a kernel's shared-memory arena.
#pragma once
#include <cstddef>

namespace ldsplan {

template <class T, std::size_t Rows, std::size_t Cols, std::size_t Align = alignof(T)>
struct Tile {
  static constexpr std::size_t bytes = sizeof(T) * Rows * Cols;
  static constexpr std::size_t align = Align;
};

constexpr std::size_t round_up(std::size_t n, std::size_t align) {
  return (n + align - 1) / align * align;
}

namespace detail {
template <class... Tiles>
constexpr std::size_t place() {
  const std::size_t spans[] = {0, round_up(Tiles::bytes, Tiles::align)...};
  std::size_t used = 0;
  for (std::size_t span : spans) used += span;
  return used;
}
}  // namespace detail

// The tiles, placed one after another.
template <class... Tiles>
struct Arena {
  static constexpr std::size_t count = sizeof...(Tiles);
  static constexpr std::size_t bytes = detail::place<Tiles...>();
};

}  // namespace ldsplan
