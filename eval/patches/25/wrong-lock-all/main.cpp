#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K>
struct latch
{
    bool held = false;
    void lock() { held = true; }
    void unlock() { held = false; }
};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    latch<K> locks[sizeof...(I)];
    bool inside = false;
    guard::with_locks([&] { inside = (locks[I].held && ...); }, locks[I]...);
    return inside && !(locks[I].held || ...);
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<20 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<12>{}) ? 0 : 1;
}
