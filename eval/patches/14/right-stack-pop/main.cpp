#include "lib.hpp"

template <std::size_t> struct cell;

template <class... Cells>
constexpr std::size_t depth(forth::stack<Cells...>*) { return sizeof...(Cells); }

template <std::size_t... I>
constexpr std::size_t depths(std::index_sequence<I...>) {
    using full = forth::stack<cell<I>...>;
    return (depth(static_cast<typename forth::pop<I, full>::type*>(nullptr)) + ...);
}

int main() {
    constexpr std::size_t total = depths(std::make_index_sequence<90>{});
    return total == 4095 ? 0 : 1;
}
