#pragma once
#include <cstddef>

namespace pagestore {

constexpr std::size_t round_up(std::size_t n, std::size_t to) noexcept { return (n + to - 1) / to * to; }

namespace detail {
struct extent {
    std::size_t end;
    std::size_t align;
};

template <class... Columns>
constexpr extent place() noexcept {
    const extent columns[] = {{0, 1}, {sizeof(Columns), alignof(Columns)}...};
    extent all{0, 1};
    for (const extent& c : columns) {
        all.end = round_up(all.end, c.align) + c.end;
        if (c.align > all.align) all.align = c.align;
    }
    return all;
}
}  // namespace detail

// Columns lie in order, each at its natural alignment.
template <class... Columns>
struct record_layout {
    static constexpr std::size_t used = detail::place<Columns...>().end;
    static constexpr std::size_t alignment = detail::place<Columns...>().align;
    static constexpr std::size_t stride = round_up(used, alignment);

    static constexpr std::size_t per_page(std::size_t bytes) noexcept { return stride ? bytes / stride : 0; }
};

}  // namespace pagestore
