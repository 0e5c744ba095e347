#include <type_traits>
#include <utility>

#include "sources.hpp"

using namespace bus;
template <class... T> using L = event_list<T...>;
template <class Want, class... S>
constexpr bool joins = std::is_same<all_events_t<S...>, Want>::value && std::is_base_of<Want, all_events<S...>>::value &&
                       all_events<S...>::size == Want::size;

static_assert(joins<L<>> && joins<L<>, L<>> && joins<L<>, L<>, L<>, L<>>, "");
static_assert(joins<L<int>, L<int>>, "");
static_assert(joins<L<int, int, char>, L<int>, L<>, L<int, char>>, "");
static_assert(joins<L<const int, void, int&, int[2]>, L<const int, void>, L<int&, int[2]>>, "");
static_assert(joins<L<L<int>, char>, L<L<int>>, L<char>>, "");

template <int> struct e;
template <int... I>
constexpr bool in_order(std::integer_sequence<int, I...>) { return joins<L<e<I>...>, L<e<I>>...>; }
template <int... N>
constexpr bool every_length(std::integer_sequence<int, N...>) {
    const bool ok[] = {in_order(std::make_integer_sequence<int, N>{})...};
    for (bool b : ok)
        if (!b) return false;
    return true;
}
static_assert(every_length(std::make_integer_sequence<int, 35>{}), "");

static_assert(joins<L<int, long>, L<int>, optional_source<false, L<char>>, optional_source<true, L<long>>>, "");
static_assert(joins<L<int, char, long>, hub<L<int>, hub<L<char>>>, hub<>, L<long>>, "");

template <class T, class = typename T::type> constexpr bool has_type(int) { return true; }
template <class T> constexpr bool has_type(long) { return false; }
static_assert(!has_type<all_events<int>>(0) && !has_type<all_events<L<int>, const L<char>>>(0), "");
static_assert(!has_type<all_events<L<>, L<>, L<>, L<>, L<>, int, L<>, L<>, L<>, L<>>>(0), "");
