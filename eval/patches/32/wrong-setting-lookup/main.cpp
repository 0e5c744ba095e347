#include "lib.hpp"
#include <utility>

template <int N>
struct layer {
    std::optional<int> find(int key) const {
        if (key <= N) return N * 2;
        return std::nullopt;
    }
};
template <int K, int... I>
bool service(std::integer_sequence<int, I...>) {
    return config::lookup(K + 4, layer<K + I>{}...) == 2 * (K + 4) && !config::lookup(999, layer<K + I>{}...);
}
template <int... K>
bool all(std::integer_sequence<int, K...>) { return (service<K>(std::make_integer_sequence<int, 12>{}) && ...); }
int main() { return all(std::make_integer_sequence<int, 40>{}) ? 0 : 1; }
