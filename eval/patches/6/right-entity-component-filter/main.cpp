#include "lib.hpp"
template <int Kind, std::size_t Id>
struct Component {
  static constexpr bool replicated = Id % 2 == 0;
};

template <class C>
struct is_replicated : std::bool_constant<C::replicated> {};

template <int Kind, std::size_t... I>
bool snapshot(std::index_sequence<I...>) {
  using Sent = typename ecs::filter<is_replicated, Component<Kind, I>...>::type;
  return Sent::count == sizeof...(I) / 2;
}

int main() {
  int bad = 0;
  bad += !snapshot<1>(std::make_index_sequence<22>{});
  bad += !snapshot<2>(std::make_index_sequence<24>{});
  bad += !snapshot<3>(std::make_index_sequence<26>{});
  bad += !snapshot<4>(std::make_index_sequence<28>{});
  bad += !snapshot<5>(std::make_index_sequence<30>{});
  bad += !snapshot<6>(std::make_index_sequence<32>{});
  bad += !snapshot<7>(std::make_index_sequence<34>{});
  bad += !snapshot<8>(std::make_index_sequence<36>{});
  bad += !snapshot<9>(std::make_index_sequence<38>{});
  bad += !snapshot<10>(std::make_index_sequence<40>{});
  return bad;
}
