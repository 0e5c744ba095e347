// The visitor is copied, so state that it keeps in itself never reaches the caller's object.
#include "lib.hpp"

struct WesternTiles {
    int count = 0;
    void operator()(std::size_t column) { count += atlas::west_edge(column, 8) < 0; }
};

int main() {
    WesternTiles western;
    atlas::sweep_row<8>(western);
    return western.count == 4 ? 0 : 1;
}
