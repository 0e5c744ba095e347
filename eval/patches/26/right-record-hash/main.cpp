#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R>
struct ids { enum type : unsigned { none }; };

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    std::uint64_t want = digest::basis;
    for (std::size_t i = 0; i < sizeof...(I); ++i) want = digest::mix(want, i + R);
    return digest::hash_record(static_cast<typename ids<R>::type>(I + R)...) == want;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
