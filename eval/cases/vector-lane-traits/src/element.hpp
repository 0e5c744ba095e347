#pragma once

namespace vx {

template <bool B>
struct flag { static constexpr bool value = B; };

// Number formats that the language does not have opt in here.
template <class T>
struct is_custom_element : flag<false> {};

namespace detail {

template <class T> struct drop_ref { using type = T; };
template <class T> struct drop_ref<T&> { using type = T; };
template <class T> struct drop_ref<T&&> { using type = T; };
template <class T> struct drop_const { using type = T; };
template <class T> struct drop_const<const T> { using type = T; };
template <class T> struct drop_volatile { using type = T; };
template <class T> struct drop_volatile<volatile T> { using type = T; };

template <class T>
using plain = typename drop_volatile<typename drop_const<typename drop_ref<T>::type>::type>::type;

template <class A, class B> struct equal : flag<false> {};
template <class A> struct equal<A, A> : flag<true> {};

template <class T>
struct is_integer : flag<equal<T, signed char>::value || equal<T, unsigned char>::value || equal<T, short>::value ||
                         equal<T, unsigned short>::value || equal<T, int>::value || equal<T, unsigned>::value ||
                         equal<T, long>::value || equal<T, unsigned long>::value || equal<T, long long>::value ||
                         equal<T, unsigned long long>::value> {};

template <class T>
struct is_floating : flag<equal<T, float>::value || equal<T, double>::value> {};

} // namespace detail

template <class T>
struct is_arithmetic : flag<detail::is_integer<detail::plain<T>>::value || detail::is_floating<detail::plain<T>>::value ||
                            is_custom_element<detail::plain<T>>::value> {};

// What one lane of a vector holds when it is loaded from a T.
template <class T, bool = is_arithmetic<T>::value>
struct lane_of {};

template <class T>
struct lane_of<T, true> { using type = detail::plain<T>; };

} // namespace vx
