#pragma once
#include <cstddef>
#include <type_traits>

namespace inject {
inline constexpr std::size_t npos = static_cast<std::size_t>(-1);

// The position of the first service that is Interface or derives from it.
namespace detail {
template <bool... Hits>
constexpr std::size_t first_hit() noexcept {
  const bool hits[] = {Hits..., false};
  for (std::size_t i = 0; i != sizeof...(Hits); ++i)
    if (hits[i]) return i;
  return npos;
}
}  // namespace detail

template <class Interface, class... Services>
struct slot_of {
  static constexpr std::size_t value = detail::first_hit<(
      std::is_same_v<Interface, Services> || std::is_base_of_v<Interface, Services>)...>();
};

template <class Interface, class... Services>
concept provided_by = (slot_of<Interface, Services...>::value != npos);
}  // namespace inject
