#include "lib.hpp"
#include <utility>

template <int Shader, std::size_t Slot>
struct alignas(Slot % 2 ? 16 : 4) Uniform {
  float value;
};

// Each pair of a scalar and an aligned member takes 32 bytes.
template <int Shader, std::size_t... I>
bool material(std::index_sequence<I...>) {
  return gfx::buffer_bytes<Uniform<Shader, I>...> == 16 * sizeof...(I);
}

int main() {
  int bad = 0;
  bad += !material<1>(std::make_index_sequence<22>{});
  bad += !material<2>(std::make_index_sequence<24>{});
  bad += !material<3>(std::make_index_sequence<26>{});
  bad += !material<4>(std::make_index_sequence<28>{});
  bad += !material<5>(std::make_index_sequence<30>{});
  bad += !material<6>(std::make_index_sequence<32>{});
  bad += !material<7>(std::make_index_sequence<34>{});
  bad += !material<8>(std::make_index_sequence<36>{});
  bad += !material<9>(std::make_index_sequence<38>{});
  bad += !material<10>(std::make_index_sequence<40>{});
  return bad;
}
