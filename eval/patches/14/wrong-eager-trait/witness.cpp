// Slip: the fold instantiates the trait past the first failure, also for an incomplete type.
#include "lib.hpp"
struct big { char bytes[100]; };
struct node;
static_assert(!sbo::all_fit_v<int, big, node>);
int main() { return 0; }
