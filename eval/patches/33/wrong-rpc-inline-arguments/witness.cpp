#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Blob {
    char data[64];
};
struct Session;

int main() { return rpc::passed_inline<int, Blob, Session>::value ? 1 : 0; }
