#include "lib.hpp"
#include <type_traits>

template <unsigned K, unsigned... I>
constexpr bool policy(std::integer_sequence<unsigned, I...>) {
    return std::is_same_v<typename tls::offered<(K + I)..., (K + I)...>::type, tls::suites<(K + I)...>>;
}
template <unsigned... K>
constexpr bool all(std::integer_sequence<unsigned, K...>) {
    return (policy<0x1301 + K>(std::make_integer_sequence<unsigned, 10>{}) && ...);
}
int main() { return all(std::make_integer_sequence<unsigned, 40>{}) ? 0 : 1; }
