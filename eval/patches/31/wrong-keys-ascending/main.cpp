#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class K, std::size_t M, std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    return lookup::ascending_v<lookup::key_list<K, K(I * 3 % M)...>>;
}
int main() { return !(run<int, 1000>(std::make_index_sequence<180>{}) && run<unsigned long, 1000>(std::make_index_sequence<150>{}) && !run<short, 400>(std::make_index_sequence<150>{})); }
