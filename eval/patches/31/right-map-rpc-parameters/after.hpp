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

template <template <class> class Codec, class... Ts>
struct encode_params<Codec, params<Ts...>> {
    using type = params<typename Codec<Ts>::type...>;
};

template <template <class> class Codec, class Params>
using encode_params_t = typename encode_params<Codec, Params>::type;

} // namespace rpc
