#pragma once
#include <cstdint>

namespace gvn {

enum class Opcode : std::uint8_t { Add, Mul, Phi, Call };

constexpr std::uint64_t mix(std::uint64_t state, std::uint64_t word) noexcept {
  state = (state ^ word) * 0x9E3779B97F4A7C15ull;
  return state ^ (state >> 29);
}

constexpr std::uint64_t hash_operands(std::uint64_t seed) { return seed; }

// Mixes the operands into the seed, left to right.
template <class First, class... Rest>
constexpr std::uint64_t hash_operands(std::uint64_t seed, const First& first, const Rest&... rest) {
  const std::uint64_t words[] = {static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(rest)...};
  for (std::uint64_t word : words) seed = mix(seed, word);
  return seed;
}

template <class... Operands>
constexpr std::uint64_t value_number(Opcode op, const Operands&... operands) {
  return gvn::hash_operands(sizeof...(Operands), op, operands...);
}

}  // namespace gvn
