#include "lib.hpp"
#include <utility>

template <int N>
struct is_not {
    constexpr bool operator()(int v) const { return v != N; }
};
template <int K, int... I>
bool field(std::integer_sequence<int, I...>) {
    return forms::first_broken(K + 5, is_not<K + I>{}...) == 5 && forms::first_broken(-1, is_not<K + I>{}...) == 16;
}
template <int... K>
bool all(std::integer_sequence<int, K...>) {
    return (field<K>(std::make_integer_sequence<int, 16>{}) && ...);
}
int main() { return all(std::make_integer_sequence<int, 40>{}) ? 0 : 1; }
