#include "lib.hpp"
#include <utility>

template <class T, int... I>
bool check(T field, std::integer_sequence<int, I...>) {
    std::string line = csvout::record(',', ((void)I, field)...);
    return line.size() == 2 * sizeof...(I) - 1 && line[1] == ',';
}
int main() {
    using columns = std::make_integer_sequence<int, 70>;
    return check('x', columns{}) && check("y", columns{}) && check(std::string("z"), columns{}) &&
                   csvout::record(';', "id", "", "name") == "id;;name"
               ? 0 : 1;
}
