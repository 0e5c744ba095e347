#pragma once
#include <cstddef>
#include <type_traits>

namespace quillfmt {

// Says how a type is printed. Specialise it for your own types.
template <class T>
struct format_traits {
    static constexpr bool bounded = T::has_fixed_width;
};
template <> struct format_traits<int> { static constexpr bool bounded = true; };
template <> struct format_traits<long> { static constexpr bool bounded = true; };
template <> struct format_traits<char> { static constexpr bool bounded = true; };
template <> struct format_traits<const char*> { static constexpr bool bounded = false; };

template <int Width> struct padded {
    static constexpr bool has_fixed_width = true;
    long value;
};

namespace detail {
template <bool...> struct flags;

template <class... Args>
struct all_bounded
    : std::bool_constant<std::is_same_v<flags<true, format_traits<Args>::bounded...>,
                                        flags<format_traits<Args>::bounded..., true>>> {};
}  // namespace detail

// Whether a message with these arguments can be formatted in a buffer on the stack.
template <class... Args>
inline constexpr bool fits_on_stack = detail::all_bounded<Args...>::value;

enum class storage { stack, heap };

template <class... Args>
constexpr storage storage_for(const Args&...) {
    return fits_on_stack<std::decay_t<const Args>...> ? storage::stack : storage::heap;
}

}  // namespace quillfmt
