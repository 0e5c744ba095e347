#include "lib.hpp"
#include <cstring>

int main() {
    csvout::line out;
    unsigned n = 42;
    csvout::write_row<','>(out, std::tuple<>{});
    csvout::write_row<','>(out, std::make_tuple(7));
    csvout::write_row<';'>(out, std::make_tuple(true, 20L, 300ull));
    csvout::write_row<'|'>(out, std::tie(n, n));
    if (std::strcmp(out.text, "\n7\n1;20;300\n42|42\n") != 0) return 1;

    csvout::line self; // each cell is read only after the one before it is written
    csvout::write_row<','>(self, std::tie(self.size, self.size, self.size));
    return std::strcmp(self.text, "0,1,3\n") == 0 ? 0 : 2;
}
