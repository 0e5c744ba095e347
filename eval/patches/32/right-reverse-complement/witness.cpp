#include "lib.hpp"
#include <type_traits>

using dna::strand;
static_assert(std::is_same_v<dna::reverse_complement<strand<>>::type, strand<>>);
static_assert(std::is_same_v<dna::reverse_complement<strand<'A', 'N', 'C', 'C'>>::type, strand<'G', 'G', 'N', 'T'>>);

template <int... I>
bool gene(std::integer_sequence<int, I...>) {
    return std::is_same_v<typename dna::reverse_complement<strand<(I < 100 ? 'A' : 'C')...>>::type, strand<(I < 200 ? 'G' : 'T')...>>;
}
int main() { return gene(std::make_integer_sequence<int, 300>{}) ? 0 : 1; }
