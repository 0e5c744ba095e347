#include "lib.hpp"
#include <utility>

using namespace canbus;

static_assert(!accepts<>(Frame{0, 0, {}}));
static_assert(accepts<0>(Frame{0, 8, {}}));
static_assert(!accepts<0>(Frame{0, 9, {}}));
static_assert(mailbox_of<7>(7) == 0);
static_assert(mailbox_of<7>(0) == no_mailbox);
static_assert(mailbox_of<1, 5, 5, 2>(5) == 1);
static_assert(mailbox_of<1, 0xFFFFFFFFu>(0xFFFFFFFFu) == 1);
static_assert(noexcept(mailbox_of<1, 2>(3)));

template <std::uint32_t... I>
constexpr int gateway(std::uint32_t id, std::integer_sequence<std::uint32_t, I...>) {
  return mailbox_of<(1000 - I)...>(id);
}
using Many = std::make_integer_sequence<std::uint32_t, 300>;
static_assert(gateway(701, Many{}) == 299);
static_assert(gateway(700, Many{}) == no_mailbox);

int main() {
  volatile std::uint32_t id = 743;
  return gateway(id, Many{}) == 257 ? 0 : 1;
}
