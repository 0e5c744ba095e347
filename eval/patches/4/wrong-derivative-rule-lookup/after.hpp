#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace symdiff {

// A rule has a member template `matches<Expr>` with a boolean `value`.
struct no_rule { static constexpr int id = -1; };

namespace detail {
constexpr std::size_t first_true(std::initializer_list<bool> flags) {
    std::size_t i = 0;
    for (bool flag : flags) {
        if (flag) break;
        ++i;
    }
    return i;
}

template <class Expr, class... Rules>
struct lookup {
    static constexpr std::size_t index =
        detail::first_true({static_cast<bool>(Rules::template matches<Expr>::value)...});
    using type = __type_pack_element<index, Rules..., no_rule>;
};
} // namespace detail

template <class... Rules>
struct rule_set {
    // The first rule that differentiates Expr, or no_rule.
    template <class Expr>
    using rule_for = typename detail::lookup<Expr, Rules...>::type;
};

} // namespace symdiff
