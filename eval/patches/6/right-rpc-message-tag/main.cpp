#include "lib.hpp"
#include <utility>

template <int Service, std::size_t Method>
struct Request {};

template <int Service, std::size_t... I>
bool service(std::index_sequence<I...>) {
  using P = rpc::Protocol<Request<Service, I>...>;
  constexpr std::size_t last = sizeof...(I) - 1;
  static_assert(P::template tag<Request<Service, 11>> == 11);
  static_assert(!P::template carries<int>);
  return P::template tag<Request<Service, last>> == last;
}

int main() {
  int bad = 0;
  bad += !service<1>(std::make_index_sequence<22>{});
  bad += !service<2>(std::make_index_sequence<24>{});
  bad += !service<3>(std::make_index_sequence<26>{});
  bad += !service<4>(std::make_index_sequence<28>{});
  bad += !service<5>(std::make_index_sequence<30>{});
  bad += !service<6>(std::make_index_sequence<32>{});
  bad += !service<7>(std::make_index_sequence<34>{});
  bad += !service<8>(std::make_index_sequence<36>{});
  bad += !service<9>(std::make_index_sequence<38>{});
  bad += !service<10>(std::make_index_sequence<40>{});
  return bad;
}
