// Fault: backends after the first fit are now inspected too, so a fallback that is only declared in this build fails to compile.
#include "lib.hpp"

struct AesNi { static constexpr unsigned max_key_bits = 256; };
struct Bitsliced;  // defined only in builds without AES instructions

int main() { return std::is_same_v<aeskit::backend_for<256, AesNi, Bitsliced>, AesNi> ? 0 : 1; }
