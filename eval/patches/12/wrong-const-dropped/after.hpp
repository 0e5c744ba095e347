#pragma once
namespace flow {

template <class T>
struct tag { using type = T; };

template <class... Stages>
struct pipeline;

namespace detail {
template <class T>
T value_of();

template <class T, class... Rest>
struct last : tag<decltype((value_of<T>(), ..., value_of<Rest>()))> {};
} // namespace detail

// The type that leaves the last stage.
template <class... Stages>
using output_t = typename detail::last<typename Stages::output...>::type;

template <class... Stages>
struct pipeline {
    using output = output_t<Stages...>;
};

} // namespace flow
