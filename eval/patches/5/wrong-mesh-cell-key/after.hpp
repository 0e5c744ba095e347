#pragma once
#include <cstddef>
#include <utility>

namespace celltopo {

// The vertices of a polygon or polyhedron.
template <int... Ids>
struct vertices {
    static constexpr std::size_t count = sizeof...(Ids);
};

namespace detail {
template <std::size_t N>
struct id_array { int at[N + 1]; };

template <std::size_t N>
constexpr id_array<N> by_rank(id_array<N> in) {
    id_array<N> out{};
    for (std::size_t i = 0; i != N; ++i) {
        std::size_t rank = 0;
        for (std::size_t j = 0; j != N; ++j) rank += in.at[j] < in.at[i];
        out.at[rank] = in.at[i];
    }
    return out;
}

template <class Seq, int... Ids> struct ranked;
template <std::size_t... Is, int... Ids>
struct ranked<std::index_sequence<Is...>, Ids...> {
    static constexpr id_array<sizeof...(Ids)> ids = detail::by_rank(id_array<sizeof...(Ids)>{{Ids..., 0}});
    using type = vertices<ids.at[Is]...>;
};

template <class Cell> struct sorted;
template <int... Ids>
struct sorted<vertices<Ids...>> {
    using type = typename ranked<std::make_index_sequence<sizeof...(Ids)>, Ids...>::type;
};
} // namespace detail

// A cell's vertices in rising order: the same for each of its orientations.
template <class Cell>
using cell_key_t = typename detail::sorted<Cell>::type;

} // namespace celltopo
