#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct page {
    int pins = 0;
    page* parent = nullptr;
    bool parent_pinned = false;
    void flush() { parent_pinned = parent && parent->pins > 0; }
};
int main() {
    page root, leaf;
    leaf.parent = &root;
    storage::flush_pages(root, leaf);
    return leaf.parent_pinned ? 0 : 1;
}
