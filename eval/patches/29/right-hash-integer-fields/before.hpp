#pragma once
#include <cstdint>
#include <type_traits>

namespace digest {
namespace detail {
template <bool...> struct bools;
template <bool... B>
using all = std::is_same<bools<true, B...>, bools<B..., true>>;

constexpr std::uint64_t mix(std::uint64_t h, std::uint64_t v) noexcept {
  return (h ^ v) * 1099511628211ull;
}

constexpr std::uint64_t absorb(std::uint64_t h) noexcept { return h; }

template <class T, class... Rest>
constexpr std::uint64_t absorb(std::uint64_t h, T v, Rest... rest) noexcept {
  return detail::absorb(detail::mix(h, static_cast<std::uint64_t>(v)), rest...);
}
}  // namespace detail

// Order-sensitive hash of the integer fields of a record.
template <class... Ts, std::enable_if_t<detail::all<std::is_integral_v<Ts>...>::value, int> = 0>
constexpr std::uint64_t hash_fields(Ts... fields) noexcept {
  return detail::absorb(14695981039346656037ull, fields...);
}
}  // namespace digest
