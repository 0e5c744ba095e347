#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using namespace rpc;
struct Incomplete;
template <int> struct A {};
static_assert(std::is_same_v<deferred_t<signature<>>, signature<>>);
static_assert(std::is_same_v<deferred_t<signature<void>>, signature<pending<void>>>);
static_assert(std::is_same_v<deferred_t<signature<const int&, Incomplete, int[2]>>,
                             signature<pending<const int&>, pending<Incomplete>, pending<int[2]>>>);
static_assert(std::is_same_v<deferred_t<signature<signature<int>>>, signature<pending<signature<int>>>>);

template <int... I>
constexpr bool large(std::integer_sequence<int, I...>) {
    return std::is_same_v<deferred_t<signature<A<I>...>>, signature<pending<A<I>>...>>;
}

int main() { return large(std::make_integer_sequence<int, 280>{}) ? 0 : 1; }
