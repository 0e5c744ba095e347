#include "lib.hpp"
#include <type_traits>

constexpr char base_at(int primer, int i) { return "ACGT"[((primer >> (2 * (i % 3))) + i) & 3]; }

template <int K, int... I>
constexpr bool primer(std::integer_sequence<int, I...>) {
    return std::is_same_v<typename dna::reverse_complement<dna::strand<base_at(K, I)...>>::type,
                          dna::strand<dna::complement(base_at(K, 27 - I))...>>;
}
template <int... K>
constexpr bool all(std::integer_sequence<int, K...>) { return (primer<K>(std::make_integer_sequence<int, 28>{}) && ...); }
int main() { return all(std::make_integer_sequence<int, 48>{}) ? 0 : 1; }
