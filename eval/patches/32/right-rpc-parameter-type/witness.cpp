#include "lib.hpp"
#include <type_traits>

static_assert(std::is_same_v<rpc::parameter_t<0, const void>, const void>);
static_assert(std::is_same_v<rpc::parameter_t<2, int, int, int[3], int>, int[3]>);
static_assert(std::is_same_v<rpc::parameter_t<1, int(), int&&>, int&&>);

template <std::size_t I, class = void> struct has : std::false_type {};
template <std::size_t I> struct has<I, std::void_t<rpc::parameter_t<I, int, char>>> : std::true_type {};
static_assert(has<1>::value && !has<2>::value);

template <std::size_t... I>
bool many(std::index_sequence<I...>) { return std::is_same_v<rpc::parameter_t<299, char[I + 1]...>, char[300]>; }
int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
