#pragma once

namespace journal {

template <class Sink, class Item>
concept accepts = requires(Sink& sink, Item&& item) { sink.put(static_cast<Item&&>(item)); };

namespace detail {

// Whatever put returns is discarded, and destroyed, before the next item.
template <class Sink, class Item>
constexpr void put(Sink& sink, Item&& item) {
  sink.put(static_cast<Item&&>(item));
}

}  // namespace detail

// Writes the items as one entry.
template <class Sink, class... Items>
  requires(accepts<Sink, Items> && ...)
constexpr Sink& write(Sink& sink, Items&&... items) {
  sink.open(sizeof...(Items));
  (detail::put(sink, static_cast<Items&&>(items)), ...);
  sink.close();
  return sink;
}

}  // namespace journal
