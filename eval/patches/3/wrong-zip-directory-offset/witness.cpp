// Fault: the header and a 32-bit size are now added in 32 bits, so an entry just under 4 GiB wraps and ZIP64 is missed.
#include "lib.hpp"

int main() {
  const std::uint32_t manifest = 200, image = 0xFFFFFFF0u;
  if (ziplayout::directory_offset(0, manifest, image) != 0xFFFFFFF0ull + 260) return 1;
  return ziplayout::needs_zip64(0, manifest, image) ? 0 : 2;
}
