#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

constexpr char letter(std::size_t r, std::size_t i) { return static_cast<char>('a' + (i * (r + 1) + r) % 23); }

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    const char text[] = {letter(R, I)..., ';'};
    return parse::literal<letter(R, I)...>(text, text + sizeof text) == text + sizeof...(I) &&
           parse::literal<letter(R, I)...>(text, text + 5) == nullptr;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
