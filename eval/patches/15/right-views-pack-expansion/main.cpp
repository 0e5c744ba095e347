#include "lib.hpp"
#include <utility>

template <int Table, int Id> struct field {};

template <int T, int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    return std::is_same_v<soa::views_of<soa::record<field<T, I>...>>, soa::record<soa::view<field<T, I>>...>>;
}
template <int... T>
constexpr bool tables(std::integer_sequence<int, T...>) {
    return (check<T>(std::make_integer_sequence<int, 64>{}) && ...);
}

int main() { return tables(std::make_integer_sequence<int, 20>{}) ? 0 : 1; }
