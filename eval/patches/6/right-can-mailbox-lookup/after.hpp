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
  constexpr std::uint32_t accepted[] = {First, Rest...};
  int mailbox = 0;
  for (std::uint32_t candidate : accepted) {
    if (id == candidate) return mailbox;
    ++mailbox;
  }
  return no_mailbox;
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
