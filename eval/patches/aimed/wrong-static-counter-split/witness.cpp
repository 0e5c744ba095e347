// Slip: the static counters now belong to each group, not to each tag, so groups that share a tag no longer share its count.
#include "lib.hpp"
struct requests {};
struct errors {};
int main() {
    stats::group<requests, errors>::bump();
    stats::group<requests>::bump();
    return stats::group<requests>::total() == 2 ? 0 : 1;
}
