#pragma once
#include <type_traits>

namespace pipeline {

template <class T>
struct tag { using type = T; };

namespace detail {
template <class T>
T unwrap(tag<T>*);
}  // namespace detail

// What a pipeline yields, given what each of its stages yields.
template <class First, class... Rest>
struct output {
    using type = decltype(detail::unwrap(static_cast<tag<__type_pack_element<sizeof...(Rest), First, Rest...>>*>(nullptr)));
};

template <class... Stages>
using output_t = typename output<Stages...>::type;

}  // namespace pipeline
