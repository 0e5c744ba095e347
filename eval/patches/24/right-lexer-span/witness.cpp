// NUL matches only when listed; empty sets and sets of 300 work.
#include "lib.hpp"

using namespace std::literals;
template <std::size_t... I>
constexpr std::size_t many(std::index_sequence<I...>) { return lex::span_of<static_cast<char>('a' + I % 26)...>("xyz!"); }
static_assert(lex::span_of<>("\0a"sv) == 0);
static_assert(lex::span_of<'a'>("a\0a"sv) == 1);
static_assert(lex::span_of<'a', '\0'>("a\0a"sv) == 3);
int main() { return many(std::make_index_sequence<300>{}) == 3 ? 0 : 1; }
