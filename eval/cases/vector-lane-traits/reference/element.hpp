#pragma once

namespace vx {

template <bool B>
struct flag { static constexpr bool value = B; };

// Number formats that the language does not have opt in here.
template <class T>
struct is_custom_element : flag<false> {};

namespace detail {

#if __has_builtin(__remove_cvref)
template <class T>
using plain = __remove_cvref(T);
#else
template <class T> struct strip { using type = T; };
template <class T> struct strip<const T> { using type = T; };
template <class T> struct strip<volatile T> { using type = T; };
template <class T> struct strip<const volatile T> { using type = T; };
template <class T> struct strip<T&> : strip<T> {};
template <class T> struct strip<T&&> : strip<T> {};

template <class T>
using plain = typename strip<T>::type;
#endif

#if __has_builtin(__is_same)
template <class T, class... Us>
constexpr bool among = (__is_same(T, Us) || ...);
#else
template <class A, class B> constexpr bool equal = false;
template <class A> constexpr bool equal<A, A> = true;

template <class T, class... Us>
constexpr bool among = (equal<T, Us> || ...);
#endif

template <class T>
constexpr bool is_native = among<T, signed char, unsigned char, short, unsigned short, int, unsigned, long,
                                 unsigned long, long long, unsigned long long, float, double>;

} // namespace detail

template <class T>
struct is_arithmetic : flag<detail::is_native<detail::plain<T>> || is_custom_element<detail::plain<T>>::value> {};

// What one lane of a vector holds when it is loaded from a T.
template <class T, bool = is_arithmetic<T>::value>
struct lane_of {};

template <class T>
struct lane_of<T, true> { using type = detail::plain<T>; };

} // namespace vx
