#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    const char text[] = {'#', static_cast<char>('0' + K), '!'};
    peg::input in{text, text + 3};
    if (!peg::choice(in, peg::literal<'#', static_cast<char>('0' + I)>{}...) || in.pos != text + 2)
        return false;
    return !peg::choice(in, peg::literal<'#', static_cast<char>('0' + I)>{}...) && in.pos == text + 2;
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<24 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<16>{}) ? 0 : 1;
}
