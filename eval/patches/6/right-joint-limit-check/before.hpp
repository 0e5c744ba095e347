#pragma once
#include <cstddef>

namespace arm {

// Limits are in millidegrees.
template <int Min, int Max>
struct Revolute {
  static constexpr bool allows(int angle) { return Min <= angle && angle <= Max; }
};

struct Continuous {
  static constexpr bool allows(int) { return true; }
};

namespace detail {
template <class Joint>
constexpr bool allows(int angle) {
  return static_cast<bool>(Joint::allows(angle));
}
}  // namespace detail

// Checks one angle per joint from the base outwards, and stops at the first violation.
template <class Base, class... Outer>
constexpr bool within_limits(const int* pose) {
  if (!detail::allows<Base>(*pose)) return false;
  if constexpr (sizeof...(Outer) == 0) {
    return true;
  } else {
    return within_limits<Outer...>(pose + 1);
  }
}

}  // namespace arm
