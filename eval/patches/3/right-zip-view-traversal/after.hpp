#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace rangekit {

enum class traversal { single_pass, forward, bidirectional, random_access, contiguous };

// Specialise for ranges that have no `category` member.
template <class R>
struct traversal_of : std::integral_constant<traversal, R::category> {};

template <class T, std::size_t N>
struct traversal_of<T[N]> : std::integral_constant<traversal, traversal::contiguous> {};

namespace detail {

constexpr traversal weakest_of(std::initializer_list<traversal> all) {
  traversal result = traversal::random_access;
  for (traversal t : all)
    if (t < result) result = t;
  return result;
}

template <class... Rs>
struct weakest {
  static constexpr traversal value = detail::weakest_of({traversal_of<std::remove_reference_t<Rs>>::value...});
};

}  // namespace detail

// A zip is as strong as its weakest range, and is never contiguous.
template <class... Rs>
struct zip_traversal : std::integral_constant<traversal, detail::weakest<Rs...>::value> {};

template <class... Rs>
inline constexpr traversal zip_traversal_v = zip_traversal<Rs...>::value;

}  // namespace rangekit
