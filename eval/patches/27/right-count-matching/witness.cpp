#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct in_order {
    std::size_t next = 0;
    in_order() = default;
    in_order(const in_order&) = delete;
    bool operator()(std::size_t v) { return v == next++; }
};
template <std::size_t... I> bool run(std::index_sequence<I...>) {
    in_order p;
    return query::count_matching(p, I...) == sizeof...(I) && p.next == sizeof...(I);
}
int main() { return run(std::make_index_sequence<300>{}) && run(std::index_sequence<>{}) ? 0 : 1; }
