#pragma once

#include <cstddef>

namespace rpc {

template <class... Ts>
struct params {
    static constexpr std::size_t arity = sizeof...(Ts);
};

// Applies a codec to each parameter type.
template <template <class> class Codec, class Params>
struct encode_params;

namespace detail {
template <class T, class Params>
struct prepend;

template <class T, class... Ts>
struct prepend<T, params<Ts...>> { using type = params<T, Ts...>; };
} // namespace detail

template <template <class> class Codec>
struct encode_params<Codec, params<>> { using type = params<>; };

template <template <class> class Codec, class T, class... Ts>
struct encode_params<Codec, params<T, Ts...>> {
    using type = typename detail::prepend<typename Codec<T>::type,
                                          typename encode_params<Codec, params<Ts...>>::type>::type;
};

template <template <class> class Codec, class Params>
using encode_params_t = typename encode_params<Codec, Params>::type;

} // namespace rpc
