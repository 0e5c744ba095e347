#pragma once
#include <cstdint>
#include <string_view>

namespace tally {

// How one label value is hashed. Specialise it for your own label types.
template <class T>
struct label_hash {
  static constexpr std::uint64_t of(const T& v) { return static_cast<std::uint64_t>(v); }
};

template <>
struct label_hash<std::string_view> {
  static constexpr std::uint64_t of(std::string_view s) {
    std::uint64_t h = 0;
    for (char c : s) h = h * 131 + static_cast<unsigned char>(c);
    return h;
  }
};

namespace detail {

constexpr std::uint64_t mix(std::uint64_t seed, std::uint64_t h) {
  return (seed ^ h) * 1099511628211ull;
}

}  // namespace detail

// Identifies one time series of a metric family by its label values, in order.
template <class... Labels>
constexpr std::uint64_t fingerprint(std::uint64_t family, const Labels&... labels) {
  std::uint64_t seed = family;
  const std::uint64_t states[] = {seed, (seed = detail::mix(seed, label_hash<Labels>::of(labels)))...};
  (void)states;
  return seed;
}

}  // namespace tally
