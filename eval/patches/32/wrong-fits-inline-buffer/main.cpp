#include "lib.hpp"
#include <utility>

template <int> struct scalar { long v; };
struct text { char bytes[32]; };

template <int K, int... I>
constexpr bool node(std::integer_sequence<int, I...>) {
    return json::fits_inline<scalar<K + I>...>::value && !json::fits_inline<scalar<K + I>..., text>::value;
}
template <int... K>
constexpr bool all(std::integer_sequence<int, K...>) { return (node<K>(std::make_integer_sequence<int, 18>{}) && ...); }
int main() { return all(std::make_integer_sequence<int, 40>{}) ? 0 : 1; }
