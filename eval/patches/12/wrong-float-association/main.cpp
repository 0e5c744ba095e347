#include "lib.hpp"

int main() {
    double index[96], thickness[96];
    for (int i = 0; i < 96; ++i) { index[i] = 1.5; thickness[i] = 2.0; }
    if (optics::path_length<96>(index, thickness) != 288.0) return 1;
    return optics::path_length<10>(index, thickness) == 30.0 ? 0 : 2;
}
