#pragma once
#include <type_traits>

namespace pipeline {

template <class T>
struct tag { using type = T; };

// What a pipeline yields, given what each of its stages yields.
template <class First, class... Rest>
struct output {
    using type = typename output<Rest...>::type;
};

template <class Last>
struct output<Last> {
    using type = Last;
};

template <class... Stages>
using output_t = typename output<Stages...>::type;

}  // namespace pipeline
