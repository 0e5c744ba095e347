#include "lib.hpp"
#include <type_traits>
#include <utility>

template <int I> struct key {};
template <int I> struct val {};
template <int... I>
struct config {
    template <int K>
    struct get : policymap::lookup<key<K>, void, policymap::option<key<I>, val<I>>...> {};
};
template <int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    using C = config<I...>;
    return (std::is_same_v<typename C::template get<I>::type, val<I>> && ...) &&
           std::is_void_v<typename C::template get<-1>::type>;
}
static_assert(check(std::make_integer_sequence<int, 48>{}));
int main() { return 0; }
