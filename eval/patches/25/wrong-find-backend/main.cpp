#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t I, bool Ready>
struct backend
{
    static constexpr bool ready = Ready;
};

template <class B>
struct is_ready : std::bool_constant<B::ready> {};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using hit = plug::select_t<is_ready, backend<K, I, (I + 2 >= sizeof...(I))>...>;
    using miss = plug::select_t<is_ready, backend<K, I, false>...>;
    return std::is_same_v<hit, backend<K, sizeof...(I) - 2, true>> && std::is_same_v<miss, plug::none>;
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
