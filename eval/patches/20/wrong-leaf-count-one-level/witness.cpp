// Slip: groups in the tail are opened one level only, so a group within such a group counts as one column.
#include "lib.hpp"
using point = schema::group<float, float>;
using segment = schema::group<point, point>;
int main() { return schema::columns<schema::group<int, segment>>::value == 5 ? 0 : 1; }
