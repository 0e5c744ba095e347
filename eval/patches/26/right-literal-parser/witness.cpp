// Empty literals, embedded NULs, short input and 300 characters match as before.
#include "lib.hpp"
#include <utility>

constexpr char in[] = {'a', '\0', '\xff'};
static_assert(parse::literal<>(in, in) == in);
static_assert(parse::literal<'a', '\0', '\xff'>(in, in + 3) == in + 3);
static_assert(parse::literal<'a', '\0', 'b'>(in, in + 3) == nullptr);
static_assert(parse::literal<'a', '\0'>(in, in + 1) == nullptr);

template <std::size_t... I>
bool wide(std::index_sequence<I...>)
{
    const char t[] = {static_cast<char>('a' + I % 26)...};
    return parse::literal<static_cast<char>('a' + I % 26)...>(t, t + sizeof t) == t + sizeof t;
}

int main() { return wide(std::make_index_sequence<300>{}) ? 0 : 1; }
