// glint: typed access to the uniform blocks of a game's materials.
#pragma once
#include <cstddef>
#include <utility>

namespace glint {

namespace detail {

template <std::size_t Binding, class Uniform>
struct Bound {};

template <class Bindings, class... Uniforms>
struct Table;

template <std::size_t... Bindings, class... Uniforms>
struct Table<std::index_sequence<Bindings...>, Uniforms...> : Bound<Bindings, Uniforms>... {};

template <std::size_t Binding, class Uniform>
Uniform at(const Bound<Binding, Uniform>*);

}  // namespace detail

template <class... Uniforms>
struct Block {
    static constexpr std::size_t count = sizeof...(Uniforms);

    // The type of the uniform at a binding.
    template <std::size_t Binding>
    using uniform = decltype(detail::at<Binding>(
        static_cast<detail::Table<std::index_sequence_for<Uniforms...>, Uniforms...>*>(nullptr)));
};

template <class B, std::size_t Binding>
using uniform_t = typename B::template uniform<Binding>;

}  // namespace glint
