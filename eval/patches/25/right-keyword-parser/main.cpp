#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

constexpr char letter(std::size_t k, std::size_t i)
{
    return static_cast<char>('a' + (i * (k + 1) + k) % 26);
}

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    const char text[] = {' ', letter(K, I)...};
    lex::cursor c{text, text + sizeof text};
    if (lex::keyword<letter(K, I)...>(c))
        return false;
    lex::skip_spaces(c);
    return lex::keyword<letter(K, I)...>(c) && c.pos == c.end;
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<24 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<24>{}) ? 0 : 1;
}
