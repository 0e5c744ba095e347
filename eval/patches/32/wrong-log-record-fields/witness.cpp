#include "lib.hpp"

int main() { return std::is_same_v<logging::record_fields<int&, const char (&)[6]>, logging::fields<int, char[6]>> ? 0 : 1; }
