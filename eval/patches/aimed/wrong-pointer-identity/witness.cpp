// Slip: names are compared by address and no longer by their text.
#include "lib.hpp"

namespace core { constexpr char verbose[] = "verbose"; }
namespace addon { constexpr char verbose[] = "verbose"; }

int main() { return cli::declares<addon::verbose, cli::options<core::verbose>>::value ? 0 : 1; }
