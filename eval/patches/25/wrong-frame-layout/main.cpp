#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

constexpr std::size_t size_of(std::size_t k, std::size_t i) { return 1 + (k + i) % 5; }
constexpr std::size_t step_of(std::size_t i) { return std::size_t{1} << (i % 4); }

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    std::size_t want = 0;
    for (std::size_t i = 0; i != sizeof...(I); ++i) {
        while (want % step_of(i) != 0)
            ++want;
        want += size_of(K, i);
    }
    return frame::layout<frame::field<size_of(K, I), step_of(I)>...>::size == want;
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
