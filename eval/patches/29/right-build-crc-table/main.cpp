#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
  return !(crc::checksum<0xEDB88320u>("123456789", 9) == 0xCBF43926u &&
           crc::checksum<0x82F63B78u>("123456789", 9) == 0xE3069283u);
}
