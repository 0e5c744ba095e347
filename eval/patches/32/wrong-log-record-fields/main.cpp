#include "lib.hpp"
#include <utility>

template <int> struct metric {};

template <int K, int... I>
constexpr bool site(std::integer_sequence<int, I...>) {
    return std::is_same_v<logging::record_fields<const metric<K + I>&..., int&&, const char*&>,
                          logging::fields<metric<K + I>..., int, const char*>>;
}
template <int... K>
constexpr bool all(std::integer_sequence<int, K...>) { return (site<K>(std::make_integer_sequence<int, 20>{}) && ...); }
int main() { return all(std::make_integer_sequence<int, 48>{}) ? 0 : 1; }
