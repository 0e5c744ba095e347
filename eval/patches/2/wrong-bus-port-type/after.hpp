// dspbus: typed ports of a signal-processing block.
#pragma once
#include <cstddef>
#include <utility>

namespace dspbus {

template <class T, std::size_t N>
struct Frame {
  T samples[N];
};

template <class... Ports>
struct Bus {
  static constexpr std::size_t width = sizeof...(Ports);
};

namespace detail {
template <std::size_t I, class T>
struct slot {};

template <class Indices, class... Ports>
struct slots;
template <std::size_t... I, class... Ports>
struct slots<std::index_sequence<I...>, Ports...> : slot<I, Ports>... {};

template <std::size_t I, class T>
T pick(const slot<I, T>*);

template <std::size_t I, class B>
struct port;
template <std::size_t I, class... Ports>
struct port<I, Bus<Ports...>> {
  using table = slots<std::make_index_sequence<sizeof...(Ports)>, Ports...>;
  using type = decltype(detail::pick<I>(static_cast<table*>(nullptr)));
};
}  // namespace detail

// The type carried by port I of a bus.
template <std::size_t I, class B>
using port_t = typename detail::port<I, B>::type;

template <std::size_t I, class B>
using port_pointer_t = port_t<I, B>*;

}  // namespace dspbus
