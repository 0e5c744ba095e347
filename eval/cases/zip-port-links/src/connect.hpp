#pragma once

#include "ports.hpp"

namespace rtl {
namespace detail {

template <class Port> struct driver { using type = Port; };
template <class Port> struct driver<const Port> { using type = Port; };

template <class Link, class List> struct prepend;
template <class Link, class... Links> struct prepend<Link, netlist<Links...>> {
  using type = netlist<Link, Links...>;
};

} // namespace detail

// Joins each output to the input in the same position.
template <class Outputs, class Inputs> struct connect {};

template <> struct connect<bundle<>, bundle<>> {
  using type = netlist<>;
};

template <class Out, class... Outs, class In, class... Ins>
  requires requires { typename connect<bundle<Outs...>, bundle<Ins...>>::type; }
struct connect<bundle<Out, Outs...>, bundle<In, Ins...>> {
  static_assert(Out::bits <= In::bits, "the input would lose bits");
  using type = typename detail::prepend<typename link_for<typename detail::driver<Out>::type, In>::type,
                                        typename connect<bundle<Outs...>, bundle<Ins...>>::type>::type;
};

template <class Outputs, class Inputs> using connect_t = typename connect<Outputs, Inputs>::type;

template <class Outputs, class Inputs>
concept connectable = requires { typename connect_t<Outputs, Inputs>; };

} // namespace rtl
