#include "lib.hpp"

template <class... Es>
struct map { template <int K> static constexpr int at = table::lookup<K, -1, Es...>; };
template <int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    using m = map<table::entry<I, 400 + I>...>;
    return ((m::template at<I> == 400 + I) && ...) && m::template at<999> == -1;
}
int main() { return check(std::make_integer_sequence<int, 48>{}) ? 0 : 1; }
