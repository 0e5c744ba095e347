#include "lib.hpp"
#include <utility>
template <nd::extent... Es> struct shape {
    template <unsigned... D> static constexpr nd::extent total(std::integer_sequence<unsigned, D...>) {
        return (nd::stride<D, Es...> + ...);
    }
};
template <nd::extent K> constexpr bool run() {
    return shape<2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, K>::total(
               std::make_integer_sequence<unsigned, 16>{}) == 32767 * K + 1;
}
static_assert(run<3>() && run<4>() && run<5>() && run<6>());
int main() { return 0; }
