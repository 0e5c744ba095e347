// Slip: the tail is merged before the first type, and common_type is not associative for sibling pointers.
#include "lib.hpp"

struct shape {};
struct circle : shape {};
struct square : shape {};

int main() { return std::is_same<choice::result_t<shape*, circle*, square*>, shape*>::value ? 0 : 1; }
