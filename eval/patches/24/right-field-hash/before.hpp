#pragma once
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace keyed {

namespace detail {
constexpr std::uint64_t basis = 14695981039346656037ull;
constexpr std::uint64_t mix(std::uint64_t h, std::uint64_t v) noexcept { return (h ^ v) * 1099511628211ull; }
constexpr std::uint64_t hash_from(std::uint64_t h) noexcept { return h; }
template <class... Rest>
constexpr std::uint64_t hash_from(std::uint64_t h, std::uint64_t word, Rest... rest) noexcept {
    return detail::hash_from(detail::mix(h, word), rest...);
}
}  // namespace detail

// Order-dependent hash of integer and enum fields.
template <class... Ts>
constexpr std::uint64_t hash_fields(Ts... fields) noexcept {
    return detail::hash_from(detail::basis, static_cast<std::uint64_t>(fields)...);
}

}  // namespace keyed
