#pragma once
#include <cstddef>
#include <tuple>
#include <utility>

namespace csvout {
struct line {
    char text[256] = {};
    std::size_t size = 0;
    void put(char c) { if (size + 1 < sizeof text) text[size++] = c; }
    void number(unsigned long long v) {
        if (v >= 10) number(v / 10);
        put(static_cast<char>('0' + v % 10));
    }
    void cell(bool first, char sep, unsigned long long v) {
        if (!first) put(sep);
        number(v);
    }
};

namespace detail {
template <char Sep, class Row, std::size_t... I>
void cells([[maybe_unused]] line& out, [[maybe_unused]] const Row& row, std::index_sequence<I...>) {
    (out.cell(I == 0, Sep, std::get<I>(row)), ...);
}
} // namespace detail

// Appends a row of counters and a newline.
template <char Sep, class... Ts>
void write_row(line& out, const std::tuple<Ts...>& row) {
    static_assert(sizeof...(Ts) <= 64, "the format allows 64 columns");
    static_assert((std::is_arithmetic<std::remove_reference_t<Ts>>::value && ...), "counters are numbers");
    detail::cells<Sep>(out, row, std::index_sequence_for<Ts...>{});
    out.put('\n');
}
} // namespace csvout
