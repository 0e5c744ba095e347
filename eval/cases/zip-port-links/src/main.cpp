#include "connect.hpp"
#include "crossing.hpp"

using rtl::port;

template <unsigned Data>
using master = rtl::bundle<port<1>, port<1>, port<24>, port<3>, port<2>, port<6>, port<1>, port<1>, port<24>,
                           port<3>, port<2>, port<6>, port<1>, port<3>, port<Data>>;
template <unsigned Data>
using slave = rtl::bundle<port<2>, port<2>, port<32>, port<4>, port<4>, port<8>, port<2>, port<2>, port<32>,
                          port<4>, port<4>, port<8>, port<2>, port<4>, port<2 * Data>>;

template <unsigned... Data>
constexpr unsigned data_latency[] = {rtl::connect_t<master<Data>, slave<Data>>::latency[14]...};

unsigned bridge_latency(unsigned width_class) {
  return data_latency<4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 256, 512>[width_class % 12];
}

unsigned bridge_nets() { return rtl::connect_t<master<32>, slave<32>>::size; }
