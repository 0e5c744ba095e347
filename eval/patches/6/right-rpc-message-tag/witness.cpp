#include "lib.hpp"
#include <utility>

using rpc::tag_of;
struct Opaque;

static_assert(tag_of<int>::value == 0);
static_assert(!rpc::Protocol<>::carries<int>);
static_assert(tag_of<int, char, int, int>::value == 1);
static_assert(tag_of<int, const int, int&, int[1]>::value == 3);
static_assert(tag_of<void, Opaque, void(), void>::value == 2);
static_assert(std::is_base_of_v<std::integral_constant<std::size_t, 1>, tag_of<Opaque, int, Opaque>>);

template <std::size_t>
struct Msg;
template <std::size_t... I>
constexpr std::size_t far_tag(std::index_sequence<I...>) {
  return tag_of<Msg<290>, Msg<I>...>::value;
}
static_assert(far_tag(std::make_index_sequence<300>{}) == 290);

int main() { return tag_of<char, char>{}() == 0 ? 0 : 1; }
