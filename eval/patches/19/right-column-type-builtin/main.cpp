#include "lib.hpp"
#include <utility>

template <std::size_t Id>
struct cell {
    static constexpr std::size_t id = Id;
};

template <std::size_t Base, std::size_t... Is>
constexpr bool table(std::index_sequence<Is...>)
{
    using s = relation::schema<cell<Base + Is>...>;
    return ((relation::column_t<Is, s>::id == Base + Is) && ...);
}

int main()
{
    constexpr auto columns = std::make_index_sequence<48>{};
    return table<0>(columns) && table<100>(columns) && table<200>(columns) ? 0 : 1;
}
