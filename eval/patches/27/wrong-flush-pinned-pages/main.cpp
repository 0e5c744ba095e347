#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct page { int pins = 0; bool dirty = true; void flush() { dirty = pins == 0; } };
template <std::size_t... I> bool run(std::index_sequence<I...>) {
    page p[sizeof...(I)];
    storage::flush_pages(p[I]...);
    for (page& q : p) if (q.dirty || q.pins) return false;
    return true;
}
int main() { return run(std::make_index_sequence<150>{}) ? 0 : 1; }
