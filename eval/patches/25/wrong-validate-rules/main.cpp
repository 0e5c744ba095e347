#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
struct differs_from
{
    constexpr bool operator()(std::size_t v) const { return v != N; }
};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    return valid::first_broken(K, differs_from<I>{}...) == K &&
           valid::first_broken(std::size_t{999}, differs_from<I>{}...) == sizeof...(I);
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
