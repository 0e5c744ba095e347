#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    int db = 0;
    const int status = schema::migrate(db, [](int&) { return -5; }, [](int& d) { d = 1; return 0; });
    return status == -5 && db == 0 ? 0 : 1;
}
