#pragma once
namespace reactive {

template <class... Ts>
struct inputs {};

template <class T>
struct observer {
    int subscription = -1;
};

// inputs<A, B> becomes inputs<observer<A>, observer<B>>.
template <class Inputs>
struct observed;

template <class... Ts>
struct observed<inputs<Ts...>> {
    using type = inputs<observer<Ts>...>;
};

template <class Inputs>
using observed_t = typename observed<Inputs>::type;

}  // namespace reactive
