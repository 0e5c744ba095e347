#pragma once
#include <cstdint>

namespace canbus {

struct Frame {
  std::uint32_t id;
  std::uint8_t length;
  std::uint8_t data[8];
};

inline constexpr int no_mailbox = -1;

// The first mailbox that is set up for `id`.
template <std::uint32_t First, std::uint32_t... Rest>
constexpr int mailbox_of(std::uint32_t id) noexcept {
  if (id == First) return 0;
  if constexpr (sizeof...(Rest) == 0) {
    return no_mailbox;
  } else {
    const int later = mailbox_of<Rest...>(id);
    return later == no_mailbox ? no_mailbox : later + 1;
  }
}

template <std::uint32_t... Ids>
constexpr bool accepts(const Frame& frame) noexcept {
  if constexpr (sizeof...(Ids) == 0) {
    return false;
  } else {
    return frame.length <= 8 && mailbox_of<Ids...>(frame.id) != no_mailbox;
  }
}

}  // namespace canbus
