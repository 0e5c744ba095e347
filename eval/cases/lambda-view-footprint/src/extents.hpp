#pragma once

namespace nd {

template <class Index, int Rank>
struct extents {
  Index n[Rank > 0 ? Rank : 1];
};

namespace detail {

template <int Axis, class Out, class In, int Rank, class Fn>
constexpr void map_from(extents<Out, Rank>& out, const extents<In, Rank>& in, const Fn& fn) {
  if constexpr (Axis < Rank) {
    out.n[Axis] = fn(in.n[Axis]);
    detail::map_from<Axis + 1>(out, in, fn);
  }
}

}  // namespace detail

template <class Index, int Rank, class Fn>
constexpr auto map(const extents<Index, Rank>& in, const Fn& fn) {
  extents<decltype(fn(in.n[0])), Rank> out{};
  detail::map_from<0>(out, in, fn);
  return out;
}

template <int Axis = 0, class Index, int Rank, class Acc, class Fn>
constexpr Acc reduce(const extents<Index, Rank>& in, Acc acc, const Fn& fn) {
  if constexpr (Axis < Rank)
    return nd::reduce<Axis + 1>(in, Acc(fn(acc, in.n[Axis])), fn);
  else
    return acc;
}

}  // namespace nd
