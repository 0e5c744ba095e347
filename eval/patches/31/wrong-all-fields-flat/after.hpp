#pragma once

#include <cstddef>
#include <type_traits>

namespace blob {

// May be specialised for a project's own types.
template <class T>
struct is_flat {
    static_assert(sizeof(T) > 0, "a field must be complete");
    static constexpr bool value = std::is_trivially_copyable_v<T> && !std::is_pointer_v<T>;
};

// Whether a record with these fields can be saved with memcpy.
namespace detail {
template <bool...>
struct bools;
} // namespace detail

template <class... Fields>
struct all_flat
    : std::bool_constant<std::is_same_v<detail::bools<true, is_flat<Fields>::value...>,
                                        detail::bools<is_flat<Fields>::value..., true>>> {};

template <class... Fields>
inline constexpr bool all_flat_v = all_flat<Fields...>::value;

} // namespace blob
