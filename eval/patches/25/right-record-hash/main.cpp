#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K>
struct schema
{
    enum class id : unsigned {};
};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    std::uint64_t want = rec::seed;
    for (std::size_t i = 0; i != sizeof...(I); ++i)
        want = rec::mix(want, i + K);
    return rec::hash_fields(static_cast<typename schema<K>::id>(I + K)...) == want;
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
