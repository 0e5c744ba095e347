// Edges: empty, single, bool, extreme values, non-sequences, 400 elements.
#include "lib.hpp"
#include <climits>
#include <type_traits>

template <class T, T... Vs>
using S = std::integer_sequence<T, Vs...>;
static_assert(std::is_same_v<seq::reverse_t<S<int>>, S<int>>);
static_assert(std::is_same_v<seq::reverse_t<S<char, 'a'>>, S<char, 'a'>>);
static_assert(std::is_same_v<seq::reverse_t<S<bool, true, false, false>>, S<bool, false, false, true>>);
static_assert(std::is_same_v<seq::reverse_t<S<long, LONG_MIN, 0, LONG_MAX>>, S<long, LONG_MAX, 0, LONG_MIN>>);
static_assert(std::is_same_v<seq::reverse_t<S<unsigned long, ULONG_MAX, 1>>, S<unsigned long, 1, ULONG_MAX>>);

template <class T, class = void>
struct reversible : std::false_type {};
template <class T>
struct reversible<T, std::void_t<seq::reverse_t<T>>> : std::true_type {};
static_assert(reversible<S<int, 1>>::value && !reversible<int>::value);

template <std::size_t... I>
std::index_sequence<(399 - I)...> countdown(std::index_sequence<I...>);
using many = std::make_index_sequence<400>;
static_assert(std::is_same_v<seq::reverse_t<many>, decltype(countdown(many{}))>);

int main() { return 0; }
