// wsframe: queues one WebSocket message as a run of fragments (RFC 6455, section 5.4).
#pragma once
#include <cstddef>
#include <cstdint>
#include <utility>

namespace wsframe {
enum class Opcode : std::uint8_t { continuation = 0, text = 1, binary = 2 };

struct Header {
  Opcode opcode;
  bool fin;
};

namespace detail {

template <class Sink, class... Parts>
void queue_parts([[maybe_unused]] Sink& sink, [[maybe_unused]] Opcode opcode, Parts&&... parts) {
  [[maybe_unused]] std::size_t left = sizeof...(Parts);
  const int in_order[] = {
      0, ((void)sink.push(Header{opcode, --left == 0}, parts), opcode = Opcode::continuation, 0)...};
  (void)in_order;
}

}  // namespace detail

// Calls sink.push(header, part) for each part, in order.
template <class Sink, class... Parts>
void send_text(Sink& sink, Parts&&... parts) {
  detail::queue_parts(sink, Opcode::text, std::forward<Parts>(parts)...);
}

template <class Sink, class... Parts>
void send_binary(Sink& sink, Parts&&... parts) {
  detail::queue_parts(sink, Opcode::binary, std::forward<Parts>(parts)...);
}
}  // namespace wsframe
