#include "lib.hpp"
#include <type_traits>

// A register of qubits with one innermost batch axis.
template <std::size_t Batch, std::size_t... I>
bool state_vector(std::index_sequence<I...>) {
  constexpr std::size_t n = sizeof...(I);
  using Shape = tensor::RowMajor<(I * 0 + 2)..., Batch>;
  static_assert(std::is_same_v<typename Shape::strides, tensor::Dims<(Batch << (n - 1 - I))..., 1>>);
  return Shape::elements == (Batch << n);
}

int main() {
  int bad = 0;
  bad += !state_vector<1>(std::make_index_sequence<22>{});
  bad += !state_vector<2>(std::make_index_sequence<24>{});
  bad += !state_vector<3>(std::make_index_sequence<26>{});
  bad += !state_vector<4>(std::make_index_sequence<28>{});
  bad += !state_vector<5>(std::make_index_sequence<30>{});
  bad += !state_vector<6>(std::make_index_sequence<32>{});
  bad += !state_vector<7>(std::make_index_sequence<34>{});
  bad += !state_vector<8>(std::make_index_sequence<36>{});
  bad += !state_vector<9>(std::make_index_sequence<38>{});
  bad += !state_vector<10>(std::make_index_sequence<40>{});
  return bad;
}
