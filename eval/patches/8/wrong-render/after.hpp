#pragma once
#include <cstddef>

namespace render {

template <class... Passes>
struct group {
    static constexpr std::size_t size = sizeof...(Passes);
};

namespace detail {
template <class... Passes>
struct chain {
    using type = group<Passes...>;
};

template <class Pass>
struct as_chain {
    using type = chain<Pass>;
};

template <class... Inner>
struct as_chain<group<Inner...>> {
    using type = chain<Inner...>;
};

template <class... A, class... B>
chain<A..., B...>* operator+(chain<A...>*, chain<B...>&);

template <class... Passes>
group<Passes...> to_group(chain<Passes...>*);

template <class Pass>
typename as_chain<Pass>::type& link();

template <class... Passes>
using flatten_t = decltype(detail::to_group((static_cast<chain<>*>(nullptr) + ... + detail::link<Passes>())));
} // namespace detail

// The passes of a frame in running order, with groups spliced in.
template <class... Passes>
struct schedule {
    using type = detail::flatten_t<Passes...>;
};

} // namespace render
