#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> std::size_t run(std::size_t k, std::index_sequence<I...>) {
    return msg::envelope<char[I + 1]...>{k}.payload_size();
}
int main() { return run(77, std::make_index_sequence<200>{}) == 78 ? 0 : 1; }
