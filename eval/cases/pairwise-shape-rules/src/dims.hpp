#pragma once

namespace shp {

template <long... Ns>
struct dims {
    static_assert(sizeof...(Ns) <= 32, "too many axes");
    static constexpr int rank = sizeof...(Ns);
};

namespace detail {

template <long N, class Dims>
struct prepend;

template <long N, long... Ns>
struct prepend<N, dims<Ns...>> {
    using type = dims<N, Ns...>;
};

template <template <long, long> class Rule, class A, class B>
struct combine {};

template <template <long, long> class Rule>
struct combine<Rule, dims<>, dims<>> {
    using type = dims<>;
};

template <template <long, long> class Rule, long A, long... As, long B, long... Bs>
    requires(sizeof...(As) == sizeof...(Bs))
struct combine<Rule, dims<A, As...>, dims<B, Bs...>> {
    using rest = typename combine<Rule, dims<As...>, dims<Bs...>>::type;
    using type = typename prepend<Rule<A, B>::value, rest>::type;
};

} // namespace detail
} // namespace shp
