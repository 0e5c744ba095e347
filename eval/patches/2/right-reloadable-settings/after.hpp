#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace knobs {

template <class... Keys>
struct schema {
    static constexpr std::size_t size = sizeof...(Keys);
};

// Whether a setting may change without a restart. May be specialised.
template <class Key>
struct is_reloadable : std::bool_constant<Key::reloadable> {};

namespace detail {
template <std::size_t N>
struct positions { std::size_t count; std::size_t at[N]; };

template <std::size_t N>
constexpr positions<N> where(const bool (&keep)[N]) {
    positions<N> p{};
    for (std::size_t i = 0; i < N; ++i)
        if (keep[i]) p.at[p.count++] = i;
    return p;
}

template <class... Keys>
struct plan {
    static constexpr bool keep[sizeof...(Keys) + 1] = {static_cast<bool>(is_reloadable<Keys>::value)..., false};
    static constexpr positions<sizeof...(Keys) + 1> found = detail::where(keep);
};

template <class Plan, class Indices, class... Keys> struct gather;
template <class Plan, std::size_t... I, class... Keys>
struct gather<Plan, std::index_sequence<I...>, Keys...> {
    using type = schema<__type_pack_element<Plan::found.at[I], Keys..., void>...>;
};

template <class Schema> struct reloadable;
template <class... Keys>
struct reloadable<schema<Keys...>> {
    using type = typename gather<plan<Keys...>, std::make_index_sequence<plan<Keys...>::found.count>, Keys...>::type;
};
}  // namespace detail

// The settings of a schema that SIGHUP reads again, in their order.
template <class Schema>
using reloadable_t = typename detail::reloadable<Schema>::type;

}  // namespace knobs
