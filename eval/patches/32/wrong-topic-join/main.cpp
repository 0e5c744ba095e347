#include "lib.hpp"
#include <type_traits>
#include <utility>

template <int K, int... I>
bool sensor(std::integer_sequence<int, I...>) {
    return mqtt::topic("site", std::conditional_t<((K >> (I % 6)) & 1) != 0, std::string_view, const char*>("x")...) ==
           "site/x/x/x/x/x/x/x/x/x/x";
}
template <int... K>
bool all(std::integer_sequence<int, K...>) { return (sensor<K>(std::make_integer_sequence<int, 10>{}) && ...); }
int main() { return all(std::make_integer_sequence<int, 40>{}) ? 0 : 1; }
