#pragma once
#include <cstddef>
#include <utility>

namespace jotter {

// Each field descriptor has a constant `transient`; transient fields are never written.
template <class... Fields>
struct field_list {
    static constexpr std::size_t size = sizeof...(Fields);
};

namespace detail {
template <std::size_t N>
struct positions {
    std::size_t at[N];
    std::size_t count;
};

template <bool... Skip>
constexpr positions<sizeof...(Skip) + 1> kept_positions() {
    const bool skip[] = {Skip..., true};
    positions<sizeof...(Skip) + 1> kept{};
    for (std::size_t i = 0; i != sizeof...(Skip); ++i)
        if (!skip[i]) kept.at[kept.count++] = i;
    return kept;
}

template <bool... Skip>
struct plan { static constexpr positions<sizeof...(Skip) + 1> kept = detail::kept_positions<Skip...>(); };

template <class Plan, class Indices, class... Fields>
struct pick;

template <class Plan, std::size_t... Is, class... Fields>
struct pick<Plan, std::index_sequence<Is...>, Fields...> {
    using type = field_list<__type_pack_element<Plan::kept.at[Is], Fields...>...>;
};

template <class... Fields>
struct emitted {
    using chosen = plan<static_cast<bool>(Fields::transient)...>;
    using type = typename pick<chosen, std::make_index_sequence<chosen::kept.count>, Fields...>::type;
};
}  // namespace detail

// The fields that the writer emits, in the order of their declaration.
template <class... Fields>
struct emitted_fields {
    using type = typename detail::emitted<Fields...>::type;
};

}  // namespace jotter
