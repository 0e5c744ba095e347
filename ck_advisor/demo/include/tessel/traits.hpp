#pragma once

#include <type_traits>

namespace tessel {

template <typename T>
using remove_cvref_t = std::remove_cv_t<std::remove_reference_t<T>>;

template <typename A, typename B>
inline constexpr bool is_same_v = std::is_same<A, B>::value;

} // namespace tessel
