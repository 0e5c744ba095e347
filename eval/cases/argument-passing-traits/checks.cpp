#include <type_traits>
#ifdef WITHOUT_BUILTINS
#undef __has_builtin
#define __has_builtin(x) 0
#endif
#include "param_traits.hpp"

using rpc::param_traits;
template <class T, class V, class Target>
constexpr bool types = std::is_same<typename param_traits<T>::value_type, V>::value &&
                       std::is_same<typename param_traits<T>::target_type, Target>::value;
template <class T, bool Out>
constexpr bool direction = param_traits<T>::writes_back == Out &&
                           std::is_base_of<rpc::out_param, param_traits<T>>::value == Out &&
                           std::is_base_of<rpc::in_param, param_traits<T>>::value != Out;

struct plain { int a; };
struct owning { owning(const owning&); };
struct opaque;

static_assert(types<int, int, int>, "");
static_assert(types<const volatile int&, int, int>, "");
static_assert(types<volatile int&&, int, int>, "");
static_assert(types<const int* const&, const int*, int>, "");
static_assert(types<const volatile int*, const volatile int*, int>, "");
static_assert(types<const char**, const char**, const char*>, "");
static_assert(types<const int (&)[3], int[3], int[3]>, "");
static_assert(types<void (&)(int), void(int), void(int)>, "");
static_assert(types<const void*, const void*, void>, "");
static_assert(types<int plain::*, int plain::*, int plain::*>, "");

static_assert(direction<int, false> && direction<const int&, false> && direction<int&&, false>, "");
static_assert(direction<int*, false> && direction<int* const&, false> && direction<const int (&)[2], false>, "");
static_assert(direction<int&, true> && direction<volatile int&, true> && direction<const int*&, true>, "");

static_assert(param_traits<char*>::is_text && param_traits<const char* const&>::is_text, "");
static_assert(param_traits<volatile char*>::is_text, "");
static_assert(!param_traits<char>::is_text && !param_traits<int*>::is_text && !param_traits<char**>::is_text, "");
static_assert(!param_traits<const char (&)[4]>::is_text && !param_traits<signed char*>::is_text, "");

static_assert(param_traits<plain>::is_blittable && param_traits<const plain>::is_blittable, "");
static_assert(!param_traits<owning>::is_blittable && !param_traits<plain*>::is_blittable, "");
static_assert(!param_traits<plain&>::is_blittable && !param_traits<plain&&>::is_blittable, "");
static_assert(!param_traits<opaque&>::is_blittable && !param_traits<const opaque&&>::is_blittable, "");
static_assert(!param_traits<opaque*>::is_blittable, "");
static_assert(std::is_same<decltype(param_traits<int>::is_text), const bool>::value, "");
static_assert(std::is_same<decltype(param_traits<int>::is_blittable), const bool>::value, "");

#ifdef MUST_FAIL_VOID
param_traits<void> bad;
#endif
#ifdef MUST_FAIL_CONST_VOID
param_traits<const void> bad;
#endif
