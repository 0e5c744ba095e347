// Slip: a fold over more than 256 states passes clang 19's nesting limit; the recursion took about 1,000.
#include "lib.hpp"
#include <utility>
template <int> struct step {};
template <int... I> fsm::states<step<I>...> make(std::integer_sequence<int, I...>);
using lexer = decltype(make(std::make_integer_sequence<int, 300>{}));
static_assert(fsm::has_state<step<100>, lexer>::value);
int main() { return 0; }
