// blockla: static structure of block matrices.
#pragma once
#include <cstddef>
#include <initializer_list>

namespace blockla {

template <std::size_t R, std::size_t C = R>
struct Dense {
  static constexpr std::size_t rows = R, cols = C, stored = R * C;
};

template <std::size_t N>
struct Diagonal {
  static constexpr std::size_t rows = N, cols = N, stored = N;
};

namespace detail {
constexpr std::size_t total(std::initializer_list<std::size_t> values) {
  std::size_t sum = 0;
  for (std::size_t v : values) sum += v;
  return sum;
}
}  // namespace detail

// Blocks laid along the diagonal. It is itself a block.
template <class... Blocks>
struct BlockDiagonal {
  static constexpr std::size_t rows = detail::total({static_cast<std::size_t>(Blocks::rows)...});
  static constexpr std::size_t cols = detail::total({static_cast<std::size_t>(Blocks::cols)...});
  static constexpr std::size_t stored = detail::total({static_cast<std::size_t>(Blocks::stored)...});
};

}  // namespace blockla
