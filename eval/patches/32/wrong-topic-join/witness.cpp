#include "lib.hpp"

int main() { return mqtt::topic("", "finance", "rates") == "/finance/rates" ? 0 : 1; }
