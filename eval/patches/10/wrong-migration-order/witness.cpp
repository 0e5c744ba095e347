// Slip: the trait no longer derives from true_type or false_type, so tag dispatch fails.
#include "lib.hpp"
int apply(std::true_type) { return 0; }
int apply(std::false_type) { return 1; }
int main() { return apply(migrate::is_ordered<migrate::plan<1, 2, 3>>{}); }
