#pragma once

namespace journal {

template <class Sink, class Item>
concept accepts = requires(Sink& sink, Item&& item) { sink.put(static_cast<Item&&>(item)); };

namespace detail {

template <class Sink>
constexpr void put_each(Sink&) {}

template <class Sink, class Head, class... Tail>
constexpr void put_each(Sink& sink, Head&& head, Tail&&... tail) {
  sink.put(static_cast<Head&&>(head));
  detail::put_each(sink, static_cast<Tail&&>(tail)...);
}

}  // namespace detail

// Writes the items as one entry.
template <class Sink, class... Items>
  requires(accepts<Sink, Items> && ...)
constexpr Sink& write(Sink& sink, Items&&... items) {
  sink.open(sizeof...(Items));
  detail::put_each(sink, static_cast<Items&&>(items)...);
  sink.close();
  return sink;
}

}  // namespace journal
