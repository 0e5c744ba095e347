#include "lib.hpp"

int main() { return tensor::element_count<tensor::dynamic, 3, 0> == 0 ? 0 : 1; }
