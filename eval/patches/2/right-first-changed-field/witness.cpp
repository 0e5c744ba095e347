// Edges: no fields, constant evaluation, early stop, an unnamed field, an inherited member, 300 fields.
#include "lib.hpp"
#include <utility>

static int compared = 0;
struct verdict {
    bool ok;
    explicit operator bool() const { return ok; }
};
struct counted {
    int v;
    verdict operator==(const counted& o) const { ++compared; return {v == o.v}; }
};
struct entity { int id; };
struct user : entity { counted a, b, c; };

static_assert(mirror::first_changed(entity{1}, entity{2}) == nullptr);
static_assert(mirror::first_changed(entity{1}, entity{2}, mirror::describe("id", &entity::id))[0] == 'i');

template <int... I>
const char* wide(const user& x, const user& y, std::integer_sequence<int, I...>) {
    return mirror::first_changed(x, y, ((void)I, mirror::describe("id", &user::id))..., mirror::describe("c", &user::c));
}

int main() {
    const user x{{1}, {1}, {2}, {3}}, y{{1}, {1}, {5}, {6}};
    const auto a = mirror::describe("a", &user::a), b = mirror::describe("b", &user::b), c = mirror::describe("c", &user::c);
    const char* name = mirror::first_changed(x, y, mirror::describe("id", &user::id), a, b, c);
    if (name != b.name || compared != 2) return 1;
    if (mirror::first_changed(x, x, a, b, c) != nullptr || compared != 5) return 2;
    if (mirror::first_changed(x, y, mirror::describe(nullptr, &user::b), c) != nullptr || compared != 6) return 3;
    name = wide(x, y, std::make_integer_sequence<int, 299>{});
    return name && name[0] == 'c' ? 0 : 4;
}
