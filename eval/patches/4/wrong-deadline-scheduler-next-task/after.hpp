#pragma once
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace edf {

template <class Task>
inline constexpr std::uint64_t deadline_of = Task::deadline_us;

namespace detail {

template <class... Tasks>
constexpr std::size_t earliest_index() {
  const std::uint64_t deadlines[] = {deadline_of<Tasks>...};
  std::size_t best = 0;
  for (std::size_t i = 1; i != sizeof...(Tasks); ++i) best = deadlines[best] < deadlines[i] ? best : i;
  return best;
}

}  // namespace detail

// A static set of ready tasks, dispatched earliest deadline first.
template <class First, class... Rest>
struct ready_set {
  using next = __type_pack_element<detail::earliest_index<First, Rest...>(), First, Rest...>;
  static constexpr std::uint64_t next_deadline = deadline_of<next>;
  static constexpr std::size_t size = 1 + sizeof...(Rest);
};

}  // namespace edf
