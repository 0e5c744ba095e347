#pragma once
#include <cstddef>

namespace troupe {
namespace detail {

template <class Msg, class Actor>
constexpr bool declines(std::size_t& at, const Msg& msg, Actor& actor) {
  if (actor.offer(msg)) return false;
  ++at;
  return true;
}

}  // namespace detail

// Offers msg to each actor in turn until one takes it. Returns that actor's
// position, or the number of actors if all of them decline.
template <class Msg, class... Actors>
constexpr std::size_t route(const Msg& msg, Actors&... actors) {
  std::size_t at = 0;
  bool pending = true;
  const bool steps[] = {pending, (pending = pending && detail::declines(at, msg, actors))...};
  (void)steps;
  (void)msg;
  return at;
}

}  // namespace troupe
