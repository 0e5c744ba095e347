#include "lib.hpp"
#include <utility>

template <std::size_t I>
struct cell {
    static constexpr std::size_t id = I;
};

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    using table = tabular::schema<cell<I>...>;
    return ((tabular::column_t<I, table>::id == I) && ...);
}

int main()
{
    constexpr bool ok = check(std::make_index_sequence<40>{}) && check(std::make_index_sequence<56>{});
    return ok ? 0 : 1;
}
