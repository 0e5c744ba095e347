#pragma once
#include <type_traits>

namespace ecs {

namespace detail {
template <bool...> struct bools;
}

// Whether C is one of the components. The two lists are equal only if every flag is false.
template <class C, class... Components>
inline constexpr bool has_component =
    !std::is_same_v<detail::bools<false, __is_same(C, Components)...>,
                    detail::bools<__is_same(C, Components)..., false>>;

template <class... Components>
struct archetype {
    template <class C>
    static constexpr bool has() noexcept { return has_component<C, Components...>; }
};

} // namespace ecs
