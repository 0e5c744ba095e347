#pragma once

namespace shp {

template <long... Ns>
struct dims {
    static_assert(sizeof...(Ns) <= 32, "too many axes");
    static constexpr int rank = sizeof...(Ns);
};

namespace detail {

template <class Rule, class A, class B>
struct combine {};

template <class Rule, long... As, long... Bs>
    requires(sizeof...(As) == sizeof...(Bs))
struct combine<Rule, dims<As...>, dims<Bs...>> {
    static_assert((Rule::accepts(As, Bs) && ...), "incompatible extents");
    using type = dims<Rule::apply(As, Bs)...>;
};

} // namespace detail
} // namespace shp
