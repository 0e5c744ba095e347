#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    wire::sink s;
    wire::save_all(s, static_cast<std::conditional_t<I % (R + 2) == 0, std::uint16_t, std::uint32_t>>(I)...);
    return s.words.size() == sizeof...(I) && s.words[R] == R;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
