#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct api {};
template <std::size_t I> struct impl : api<I> {};
template <std::size_t... I> bool run(std::index_sequence<I...>) {
  return inject::slot_of<api<5>, impl<I % 6>...>::value == 5 &&
         inject::slot_of<api<2>, impl<I % 6>...>::value == 2 &&
         !inject::provided_by<api<9>, impl<I % 6>...>;
}
int main() { return !run(std::make_index_sequence<180>{}); }
