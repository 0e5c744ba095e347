#pragma once

#include <cstddef>

namespace poly {

// The size of the largest alternative.
template <class First, class... Rest>
struct largest_size {
    static constexpr std::size_t value = [] {
        const std::size_t sizes[] = {sizeof(First), sizeof(Rest)...};
        std::size_t largest = 0;
        for (std::size_t size : sizes)
            if (largest < size)
                largest = size;
        return largest;
    }();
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
