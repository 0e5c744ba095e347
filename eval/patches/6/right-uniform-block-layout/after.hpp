#pragma once
#include <cstddef>

namespace gfx {

struct alignas(8) Vec2 { float x, y; };
struct alignas(16) Vec4 { float x, y, z, w; };

template <class... Ts>
struct Members {};

constexpr std::size_t align_up(std::size_t offset, std::size_t alignment) noexcept {
  return (offset + alignment - 1) / alignment * alignment;
}

// The offset just past the last member, when the members are laid out from `offset` on.
constexpr std::size_t block_end(Members<>, std::size_t offset) noexcept { return offset; }

template <class T, class... Rest>
constexpr std::size_t block_end(Members<T, Rest...>, std::size_t offset) noexcept {
  constexpr std::size_t sizes[] = {sizeof(T), sizeof(Rest)...};
  constexpr std::size_t alignments[] = {alignof(T), alignof(Rest)...};
  for (std::size_t i = 0; i <= sizeof...(Rest); ++i) {
    offset = align_up(offset, alignments[i]) + sizes[i];
  }
  return offset;
}

template <class... Ts>
inline constexpr std::size_t buffer_bytes = align_up(gfx::block_end(Members<Ts...>{}, 0), 16);

}  // namespace gfx
