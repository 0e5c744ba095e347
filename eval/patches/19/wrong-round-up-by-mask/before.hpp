#pragma once
#include <cstddef>

namespace flashmap {

// Bytes taken by the records when each is padded to a whole number of pages.
template <std::size_t Page, std::size_t... Sizes>
struct footprint {
    static constexpr std::size_t value = 0;
};

template <std::size_t Page, std::size_t Size, std::size_t... Sizes>
struct footprint<Page, Size, Sizes...> {
    static constexpr std::size_t value = (Size + Page - 1) / Page * Page + footprint<Page, Sizes...>::value;
};

} // namespace flashmap
