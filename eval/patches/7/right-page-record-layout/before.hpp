#pragma once
#include <cstddef>

namespace pagestore {

constexpr std::size_t round_up(std::size_t n, std::size_t to) noexcept { return (n + to - 1) / to * to; }

namespace detail {
template <std::size_t Offset, std::size_t Align, class... Columns>
struct place {
    static constexpr std::size_t end = Offset;
    static constexpr std::size_t align = Align;
};

template <std::size_t Offset, std::size_t Align, class C, class... Rest>
struct place<Offset, Align, C, Rest...>
    : place<round_up(Offset, alignof(C)) + sizeof(C), (alignof(C) > Align ? alignof(C) : Align), Rest...> {};
}  // namespace detail

// Columns lie in order, each at its natural alignment.
template <class... Columns>
struct record_layout {
    static constexpr std::size_t used = detail::place<0, 1, Columns...>::end;
    static constexpr std::size_t alignment = detail::place<0, 1, Columns...>::align;
    static constexpr std::size_t stride = round_up(used, alignment);

    static constexpr std::size_t per_page(std::size_t bytes) noexcept { return stride ? bytes / stride : 0; }
};

}  // namespace pagestore
