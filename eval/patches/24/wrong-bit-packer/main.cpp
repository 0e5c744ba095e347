#include "lib.hpp"

template <std::size_t N>
bool check() {
    bool flags[N] = {};
    flags[0] = flags[N - 1] = true;
    return bits::pack(flags) == (1u | (std::uint64_t{1} << (N - 1)));
}
template <std::size_t... I>
bool all(std::index_sequence<I...>) { return (check<I + 2>() && ...); }
int main() { return all(std::make_index_sequence<29>{}) ? 0 : 1; }
