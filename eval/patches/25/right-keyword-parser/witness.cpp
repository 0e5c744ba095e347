// Empty keywords, embedded NULs, short input and 300 characters behave as before.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool many(std::index_sequence<I...>)
{
    const char text[] = {static_cast<char>('a' + I % 26)...};
    lex::cursor c{text, text + sizeof text};
    return lex::keyword<static_cast<char>('a' + I % 26)...>(c) && c.pos == c.end;
}

int main()
{
    const char text[] = {'a', '\0', 'b'};
    lex::cursor c{text, text + 3};
    if (!lex::keyword<>(c) || c.pos != text) return 1;
    if (lex::keyword<'a', '\0', 'c'>(c) || c.pos != text) return 2;
    if (lex::keyword<'a', '\0', 'b', 'c'>(c) || c.pos != text) return 3;
    if (!lex::keyword<'a', '\0', 'b'>(c) || c.pos != c.end) return 4;
    return many(std::make_index_sequence<300>{}) ? 0 : 5;
}
