#pragma once
#include <cstddef>

namespace prism {

template <class Scalar, std::size_t N>
struct attribute {
    Scalar lanes[N];
};

namespace detail {
constexpr std::size_t align_up(std::size_t at, std::size_t to) { return (at + to - 1) / to * to; }

// Where attribute I starts; for I equal to their number, where the last one ends.
constexpr std::size_t locate(std::size_t i, std::size_t at, const std::size_t* sizes,
                             const std::size_t* aligns) {
    for (std::size_t k = 0; k < i; ++k) at = align_up(at, aligns[k]) + sizes[k];
    return align_up(at, aligns[i]);
}

template <class... Attrs>
struct shapes {
    static constexpr std::size_t sizes[] = {sizeof(Attrs)..., 0};
    static constexpr std::size_t aligns[] = {alignof(Attrs)..., 1};
};

template <std::size_t I, std::size_t At, class... Attrs>
struct place {
    static constexpr std::size_t value =
        locate(I, At, shapes<Attrs...>::sizes, shapes<Attrs...>::aligns);
};
}  // namespace detail

template <class... Attrs>
struct vertex_layout {
    static constexpr std::size_t count = sizeof...(Attrs);

    // Strides are multiples of four bytes on every back end.
    enum : std::size_t {
        stride = detail::align_up(detail::place<sizeof...(Attrs), 0, Attrs...>::value, 4)
    };

    template <std::size_t I>
    static constexpr std::size_t offset() {
        static_assert(I < count, "no such attribute");
        return detail::place<I, 0, Attrs...>::value;
    }
};

}  // namespace prism
