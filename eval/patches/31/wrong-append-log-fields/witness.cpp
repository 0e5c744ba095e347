#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    logging::Line line;
    logging::join(line, ',', "", "b", 3);
    return line.text != ",b,3";
}
