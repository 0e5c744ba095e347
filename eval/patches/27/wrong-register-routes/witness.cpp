#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

namespace app {
struct resource {};
inline void mount(web::router& r, const resource&) { r.routes += 4; }
}
int main() {
    web::router r;
    web::mount_all(r, 1, app::resource{});
    return r.routes == 5 ? 0 : 1;
}
