#pragma once

#include "ports.hpp"

namespace rtl {
namespace detail {

template <class Port> struct driver { using type = Port; };
template <class Port> struct driver<const Port> { using type = Port; };

} // namespace detail

// Joins each output to the input in the same position.
template <class Outputs, class Inputs> struct connect {};

template <class... Outs, class... Ins>
  requires(sizeof...(Outs) == sizeof...(Ins))
struct connect<bundle<Outs...>, bundle<Ins...>> {
  static_assert(((Outs::bits <= Ins::bits) && ...), "the input would lose bits");
  using type = netlist<typename link_for<typename detail::driver<Outs>::type, Ins>::type...>;
};

template <class Outputs, class Inputs> using connect_t = typename connect<Outputs, Inputs>::type;

template <class Outputs, class Inputs>
concept connectable = requires { typename connect_t<Outputs, Inputs>; };

} // namespace rtl
