#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
  return ffi::repeat_t<int, 200>::size + ffi::repeat_t<double, 180>::size +
         ffi::repeat_t<void*, 160>::size + ffi::repeat_t<char, 140>::size != 680;
}
