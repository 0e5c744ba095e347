// Edges: empty lists, zero and oversized arities, awkward types, a non-list, a long list.
#include "lib.hpp"
#include <type_traits>

using quill::arg_list;
using quill::leading_args_t;
struct opaque;

static_assert(std::is_same<leading_args_t<0, arg_list<>>, arg_list<>>::value, "");
static_assert(std::is_same<leading_args_t<3, arg_list<>>, arg_list<>>::value, "");
static_assert(std::is_same<leading_args_t<0, arg_list<int>>, arg_list<>>::value, "");
static_assert(std::is_same<leading_args_t<std::size_t(-1), arg_list<int, int>>,
                           arg_list<int, int>>::value, "");
static_assert(
    std::is_same<
        leading_args_t<6, arg_list<const int, void, opaque, int[2], int&&, arg_list<char>, long>>,
        arg_list<const int, void, opaque, int[2], int&&, arg_list<char>>>::value, "");

template <class L, class = leading_args_t<1, L>>
constexpr bool usable(int) { return true; }
template <class L>
constexpr bool usable(long) { return false; }
static_assert(usable<arg_list<int>>(0) && !usable<int>(0), "");

template <std::size_t... I>
arg_list<std::integral_constant<std::size_t, I>...> numbered(std::index_sequence<I...>);
static_assert(std::is_same<leading_args_t<280, decltype(numbered(std::make_index_sequence<300>{}))>,
                           decltype(numbered(std::make_index_sequence<280>{}))>::value, "");

int main() { return 0; }
