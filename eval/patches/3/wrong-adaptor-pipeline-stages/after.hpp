#pragma once
#include <cstddef>

namespace flow {

// A sequence of range adaptors. A pipeline is itself an adaptor.
template <class... Stages>
struct pipeline {
  static constexpr std::size_t length = sizeof...(Stages);
};

namespace detail {

template <class Stage>
struct stages_of {
  using type = pipeline<Stage>;
};

template <class... Stages>
struct stages_of<pipeline<Stages...>> {
  using type = pipeline<Stages...>;
};

template <class Done, class... Todo>
struct splice {
  using type = Done;
};

template <class... A, class... B, class... Todo>
struct splice<pipeline<A...>, pipeline<B...>, Todo...> : splice<pipeline<A..., B...>, Todo...> {};

template <class... A, class... B, class... C, class... D, class... E, class... F, class... G, class... Todo>
struct splice<pipeline<A...>, pipeline<B...>, pipeline<C...>, pipeline<D...>, pipeline<E...>, pipeline<F...>,
              pipeline<G...>, Todo...>
    : splice<pipeline<A..., B..., C..., D..., E..., F..., G...>, Todo...> {};

template <class... Adaptors>
struct normalise : splice<pipeline<>, typename stages_of<Adaptors>::type...> {};

}  // namespace detail

// The normal form of `a | b | c ...`.
template <class... Adaptors>
using compose_t = typename detail::normalise<Adaptors...>::type;

}  // namespace flow
