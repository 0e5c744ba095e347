#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(lexer::keyword_index("a") == -1 && lexer::keyword_index("a", "b") == -1);
static_assert(lexer::keyword_index("a", "b", "a", "a") == 1);
template <std::size_t... I> int run(std::index_sequence<I...>) { return lexer::keyword_index("x", (I == 299 ? "x" : "y")...); }
int reads = 0;
struct Lazy { const char* s; operator std::string_view() const { ++reads; return s; } };
int main() {
    const int at = lexer::keyword_index("b", Lazy{"a"}, Lazy{"b"}, Lazy{"c"});
    return !(at == 1 && reads == 2 && run(std::make_index_sequence<300>{}) == 299);
}
