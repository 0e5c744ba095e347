#pragma once

#include <cstddef>

namespace poly {

// The size of the largest alternative.
template <class First, class... Rest>
struct largest_size {
    static constexpr std::size_t value =
        sizeof(First) < largest_size<Rest...>::value ? largest_size<Rest...>::value : sizeof(First);
};

template <class Only>
struct largest_size<Only> {
    static constexpr std::size_t value = sizeof(Only);
};

template <class... Alternatives>
struct storage {
    alignas(std::max_align_t) unsigned char bytes[largest_size<Alternatives...>::value];
    void* address() noexcept { return bytes; }
};

} // namespace poly
