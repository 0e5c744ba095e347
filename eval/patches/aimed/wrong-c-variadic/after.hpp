#pragma once

#include <type_traits>

namespace ffi {

namespace detail {
template <class T>
inline constexpr bool is_entry = false;
template <class R, class... A>
inline constexpr bool is_entry<R (*)(A...)> = true;
template <class R, class... A>
inline constexpr bool is_entry<R (*)(A...) noexcept> = true;
} // namespace detail

// A table of exports may hold only pointers to functions.
template <class... Entries>
struct is_export_table {
    static constexpr bool value = (detail::is_entry<std::remove_cv_t<Entries>> && ...);
};

} // namespace ffi
