#pragma once
#include <cstddef>
#include <type_traits>

namespace inject {
inline constexpr std::size_t npos = static_cast<std::size_t>(-1);

// The position of the first service that is Interface or derives from it.
template <class Interface, class... Services>
struct slot_of {
  static constexpr std::size_t value = npos;
};

template <class Interface, class S, class... Rest>
struct slot_of<Interface, S, Rest...> {
 private:
  static constexpr std::size_t later = slot_of<Interface, Rest...>::value;

 public:
  static constexpr std::size_t value =
      std::is_convertible_v<S*, Interface*> ? 0 : later == npos ? npos : later + 1;
};

template <class Interface, class... Services>
concept provided_by = (slot_of<Interface, Services...>::value != npos);
}  // namespace inject
