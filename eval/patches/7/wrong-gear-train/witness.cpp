// The ratio is reduced only at the end, so the tooth products of a long train wrap around 64 bits.
#include "lib.hpp"

using drive::Mesh;

using Press = drive::Train<Mesh<31, 47>, Mesh<47, 53>, Mesh<53, 59>, Mesh<59, 61>, Mesh<61, 67>, Mesh<67, 71>,
                           Mesh<71, 73>, Mesh<73, 79>, Mesh<79, 83>, Mesh<83, 89>, Mesh<89, 97>, Mesh<97, 101>>;

int main() {
    return Press::ratio.num == 31 && Press::ratio.den == 101 ? 0 : 1;
}
