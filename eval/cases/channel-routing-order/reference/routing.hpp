#pragma once

#include <cstddef>
#include <utility>

namespace mixer {

template <int... Ids>
struct channels {
    static constexpr std::size_t count = sizeof...(Ids);
};

struct ascending {
    constexpr bool operator()(int a, int b) const { return a < b; }
};

struct identical {
    constexpr bool operator()(int a, int b) const { return a == b; }
};

namespace impl {

template <std::size_t N>
struct buffer {
    int id[N + 1];
    std::size_t used;
};

template <class Before, int... Ids>
constexpr buffer<sizeof...(Ids)> arrange() {
    buffer<sizeof...(Ids)> b{{Ids...}, sizeof...(Ids)};
    for (std::size_t i = b.used; i-- > 0;) {
        const int x = b.id[i];
        std::size_t j = i;
        if constexpr (sizeof...(Ids) > 1)
            for (; j + 1 < b.used && bool(Before{}(+b.id[j + 1], +x)); ++j) b.id[j] = b.id[j + 1];
        b.id[j] = x;
    }
    return b;
}

template <class Same, std::size_t N>
constexpr buffer<N> thin(buffer<N> b) {
    if constexpr (N > 1) {
        b.used = 1;
        for (std::size_t i = 1; i < N; ++i)
            if (!bool(Same{}(+b.id[b.used - 1], +b.id[i]))) b.id[b.used++] = b.id[i];
    }
    return b;
}

template <class Before, class Same, int... Ids>
struct plan {
    static constexpr auto all = impl::arrange<Before, Ids...>();
    static constexpr auto kept = impl::thin<Same>(all);

    template <std::size_t... I> static channels<all.id[I]...> every(std::index_sequence<I...>);
    template <std::size_t... I> static channels<kept.id[I]...> distinct(std::index_sequence<I...>);

    using sorted = decltype(every(std::make_index_sequence<all.used>{}));
    using type = decltype(distinct(std::make_index_sequence<kept.used>{}));
};

} // namespace impl

// The order in which a bus visits its channels, each one once.
template <class List, class Before = ascending, class Same = identical>
struct routing_order;

template <int... Ids, class Before, class Same>
struct routing_order<channels<Ids...>, Before, Same> {
    using sorted = typename impl::plan<Before, Same, Ids...>::sorted;
    using type = typename impl::plan<Before, Same, Ids...>::type;
};

} // namespace mixer
