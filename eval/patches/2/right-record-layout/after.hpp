#pragma once
#include <cstddef>

namespace pagestore {

// How a column is stored in a page. Specialise this for your own types.
template <class T>
struct storage {
    static constexpr std::size_t size = sizeof(T);
    static constexpr std::size_t align = alignof(T);
};

namespace detail {
constexpr std::size_t round_up(std::size_t n, std::size_t to) { return (n + to - 1) / to * to; }

struct extent {
    std::size_t size, align;
};

constexpr extent append_all(extent total, const extent* columns, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        total.size = round_up(total.size, columns[i].align) + columns[i].size;
        if (total.align < columns[i].align) total.align = columns[i].align;
    }
    return total;
}

template <std::size_t Offset, std::size_t Align, class... Columns>
struct place {
    static constexpr extent columns[sizeof...(Columns) + 1] = {
        extent{static_cast<std::size_t>(storage<Columns>::size), static_cast<std::size_t>(storage<Columns>::align)}...};
    static constexpr extent total = append_all(extent{Offset, Align}, columns, sizeof...(Columns));
    static constexpr std::size_t end = total.size;
    static constexpr std::size_t align = total.align;
};
}  // namespace detail

// Columns lie in declaration order, each at its own alignment.
template <class... Columns>
struct record_layout {
    static constexpr std::size_t used = detail::place<0, 1, Columns...>::end;
    static constexpr std::size_t alignment = detail::place<0, 1, Columns...>::align;
    static constexpr std::size_t stride = detail::round_up(used, alignment);
};

}  // namespace pagestore
