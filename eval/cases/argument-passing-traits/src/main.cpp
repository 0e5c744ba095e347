#include <utility>

#include "param_traits.hpp"

template <int N>
struct message {
  char body[N + 1];
};

template <class T>
constexpr unsigned cost() {
  using traits = rpc::param_traits<T>;
  return (traits::is_blittable ? 0u : 8u) + sizeof(typename traits::target_type) * (traits::writes_back ? 2u : 1u);
}

template <int... N>
unsigned lookup(unsigned id, std::integer_sequence<int, N...>) {
  static constexpr unsigned table[] = {cost<message<N>>()..., cost<message<N>&>()..., cost<const message<N>*>()...};
  return table[id % (3 * sizeof...(N))];
}

unsigned call_cost(unsigned id) { return lookup(id, std::make_integer_sequence<int, 20>{}); }

bool name_needs_terminator() { return rpc::param_traits<const char*>::is_text; }
