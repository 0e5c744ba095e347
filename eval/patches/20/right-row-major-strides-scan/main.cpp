#include "lib.hpp"

template <std::size_t First, std::size_t... Rest>
constexpr std::size_t front(ndshape::dims<First, Rest...>) { return First; }

template <std::size_t Inner>
constexpr bool tensor()
{
    using layout = ndshape::row_major<ndshape::dims<3, 2, 2, 2, 2, 1, 1, 2, 2, 2, 2, 1, 1, 2, 2, Inner>>;
    return layout::elements == 3072 * Inner && front(typename layout::strides{}) == 1024 * Inner;
}

template <std::size_t... K>
constexpr bool tensors(std::index_sequence<K...>) { return (tensor<K + 1>() && ...); }

int main()
{
    constexpr bool ok = tensors(std::make_index_sequence<48>{});
    return ok ? 0 : 1;
}
