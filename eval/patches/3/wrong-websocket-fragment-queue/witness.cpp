// Fault: parts reach the sink as lvalues, so a buffer handed over with std::move is copied (and a move-only one is refused).
#include "lib.hpp"
#include <vector>

struct Outbox {
  std::vector<std::vector<char>> frames;
  void push(wsframe::Header, std::vector<char> payload) { frames.push_back(std::move(payload)); }
};

int main() {
  Outbox out;
  std::vector<char> head(4, 'h'), body(4096, 'b');
  const char* storage = body.data();
  wsframe::send_binary(out, head, std::move(body));
  return out.frames.size() == 2 && head.size() == 4 && out.frames[1].data() == storage ? 0 : 1;
}
