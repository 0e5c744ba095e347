#include "lib.hpp"
#include <utility>

template <int Table, std::size_t I> struct Col { static constexpr std::size_t id = I; };

template <int Table, std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using Row = db::row<Col<Table, I>...>;
    return ((db::column_t<I, Row>::id == I) && ...);
}
template <int... T>
constexpr bool tables() { return (check<T>(std::make_index_sequence<20 + T>{}) && ...); }

int main() { return tables<0, 1, 2, 3, 4, 5, 6, 7, 8, 9>() ? 0 : 1; }
