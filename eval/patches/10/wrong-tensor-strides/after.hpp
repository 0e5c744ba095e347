#pragma once
#include <cstddef>
#include <utility>

namespace nd {

template <std::size_t... Extents>
struct shape {};

namespace detail {
constexpr std::size_t stride_of(const std::size_t* extents, std::size_t axis, std::size_t size) {
    for (std::size_t i = 0; i <= axis; ++i) size = extents[i] ? size / extents[i] : 0;
    return size;
}
}  // namespace detail

// Row-major distance between neighbours along an axis.
template <std::size_t Axis, class Shape>
struct stride;

template <std::size_t Axis, std::size_t E, std::size_t... Es>
struct stride<Axis, shape<E, Es...>> {
private:
    static constexpr std::size_t extents[] = {E, Es...};

public:
    static constexpr std::size_t value = detail::stride_of(extents, Axis, (E * ... * Es));
};

}  // namespace nd
