#ifdef WITHOUT_BUILTINS
#undef __has_builtin
#define __has_builtin(x) 0
#endif
#include "formats.hpp"

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

template <bool Want, class T> constexpr bool one = vx::is_arithmetic<T>::value == Want && __is_base_of(vx::flag<Want>, vx::is_arithmetic<T>);
template <bool Want, class... Ts> constexpr bool all =
    ((one<Want, Ts> && one<Want, const Ts> && one<Want, volatile Ts> && one<Want, const volatile Ts> &&
      one<Want, Ts&> && one<Want, const Ts&&> && one<Want, const volatile Ts&>) && ...);

enum plain_enum { zero };
struct incomplete;
struct posit;
template <> struct vx::is_custom_element<posit> : vx::flag<true> {};
template <> struct vx::is_custom_element<char16_t> : vx::flag<true> {};

static_assert(all<true, signed char, unsigned char, short, unsigned short, int, unsigned, long, unsigned long>);
static_assert(all<true, long long, unsigned long long, float, double>);
static_assert(all<true, vx::half, vx::brain_float, vx::fixed<16>, posit, char16_t>);
static_assert(all<false, bool, char, wchar_t, char32_t, long double, __int128, unsigned __int128>);
static_assert(all<false, vx::fixed<32>, plain_enum, incomplete, int*, int[2], decltype(nullptr)>);
static_assert(one<false, void> && one<false, const void> && one<false, int()> && one<false, int() const>);
static_assert(same<decltype(vx::is_arithmetic<int>::value), const bool>);

static_assert(same<vx::lane_of<const volatile short&>::type, short> && same<vx::lane_of<vx::half&&>::type, vx::half>);
template <class T, class = typename vx::lane_of<T>::type> constexpr bool loadable(int) { return true; }
template <class T> constexpr bool loadable(long) { return false; }
static_assert(loadable<int>(0) && !loadable<bool>(0) && !loadable<void>(0) && !loadable<int*>(0));
