// Slip: widgets after the first are now measured through const, though the concept allows a non-const measure().
#include "lib.hpp"
struct cached_text {
    int width = -1;
    int measure() {
        if (width < 0) width = 12;
        return width;
    }
};
int main() {
    cached_text a, b;
    return layout::row_width(a, b) == 24 ? 0 : 1;
}
