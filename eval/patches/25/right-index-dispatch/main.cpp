#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct recorder
{
    std::size_t last = 9999;
    void operator()(std::size_t i) { last = i; }
};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    recorder r;
    return disp::with_index<sizeof...(I)>(K, r) && r.last == K && !disp::with_index<sizeof...(I)>(1000, r);
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<40 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<20>{}) ? 0 : 1;
}
