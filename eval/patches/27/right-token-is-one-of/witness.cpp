#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int reads = 0;
struct lazy { int v; explicit operator int() const { ++reads; return v; } };
template <std::size_t... I> bool run(int k, std::index_sequence<I...>) {
    return lex::is_one_of(lex::token{k, 1}, lazy{int(I)}...);
}
static_assert(lex::is_one_of(lex::token{3, 0}, 1, 3L));
static_assert(!lex::is_one_of(lex::token{3, 0}, 1));
int main() { return run(9, std::make_index_sequence<300>{}) && reads == 10 ? 0 : 1; }
