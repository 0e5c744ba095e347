#pragma once
#include <cstddef>
#include <utility>

namespace tls {

template <unsigned... Ids>
struct suites {};

namespace detail {

template <std::size_t N>
struct id_list {
    unsigned id[N + 1];
    std::size_t size;
};

template <unsigned... Ids>
constexpr id_list<sizeof...(Ids)> sifted() {
    const unsigned ids[] = {Ids..., 0};
    id_list<sizeof...(Ids)> kept{};
    for (std::size_t i = 0; i != sizeof...(Ids); ++i) {
        bool seen = false;
        for (std::size_t j = 0; j <= kept.size; ++j) seen = seen || kept.id[j] == ids[i];
        if (!seen) kept.id[kept.size++] = ids[i];
    }
    return kept;
}

template <unsigned... Ids>
struct kept_ids {
    static constexpr id_list<sizeof...(Ids)> list = sifted<Ids...>();
};

template <class Kept, class Indices = std::make_index_sequence<Kept::list.size>>
struct as_suites;
template <class Kept, std::size_t... I>
struct as_suites<Kept, std::index_sequence<I...>> {
    using type = suites<Kept::list.id[I]...>;
};

}  // namespace detail

// The suites in order of preference, each once.
template <unsigned... Ids>
struct offered {
    using type = typename detail::as_suites<detail::kept_ids<Ids...>>::type;
};

}  // namespace tls
