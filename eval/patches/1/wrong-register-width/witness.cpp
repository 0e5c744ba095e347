// Fault: the rewrite reads Field::width directly, so a user's specialisation of field_traits is ignored.
#include "lib.hpp"

struct enable;
struct sample {
    static constexpr unsigned width = 12;  // significant bits
};

// This device stores a sample in a 16-bit slot.
namespace hw {
template <>
struct field_traits<sample> {
    static constexpr unsigned width = 16;
};
}  // namespace hw

int main() { return hw::register_width<hw::bits<enable, 1>, sample>::value == 17 ? 0 : 1; }
