// Slip: the comparison goes on after a member that is greater, so any smaller later member makes the record less.
#include "lib.hpp"
struct date { int year, month; };
int main() { return sorting::order_by<&date::year, &date::month>{}(date{2025, 1}, date{2024, 12}) ? 1 : 0; }
