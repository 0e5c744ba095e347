#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

enum class kind : int {};
template <std::size_t... I> bool run(int k, std::index_sequence<I...>) {
    return lex::is_one_of(lex::token{k, 1}, static_cast<kind>(2 * I)...);
}
int main() {
    std::make_index_sequence<170> s;
    return run(40, s) && !run(41, s) ? 0 : 1;
}
