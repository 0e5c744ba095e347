#pragma once

#include <cstddef>
#include <utility>

namespace sched {

template <int Id, int Priority>
struct task {
  static constexpr int id = Id;
  static constexpr int priority = Priority;
};

template <class... Tasks>
struct queue {
  static constexpr std::size_t length = sizeof...(Tasks);

  static constexpr int id_at(std::size_t turn) {
    const int ids[] = {Tasks::id..., -1};
    return ids[turn < length ? turn : length];
  }
};

}  // namespace sched
