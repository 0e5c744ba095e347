#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t C>
struct one
{
    constexpr bool operator()(peg::cursor& in) const
    {
        if (in.at == in.end || *in.at != static_cast<char>(C)) return false;
        ++in.at;
        return true;
    }
};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    const char text[] = {static_cast<char>('A' + R), '!'};
    peg::cursor in{text, text + 2};
    return peg::choice(in, one<'0' + I>{}...) && !peg::choice(in, one<'0' + I>{}...) && in.at == text + 1;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
