#include "lib.hpp"
#include <cstddef>
#include <utility>

template <schema::name Key>
constexpr std::size_t column = schema::position<Key, "id", "owner", "title", "body", "created", "updated", "flags", "score",
                                                "lang", "parent", "views", "rank", "magic", "hash", "notes", "zone">::value;
static_assert(column<"id"> == 0 && column<"owner"> == 1 && column<"title"> == 2 && column<"body"> == 3);
static_assert(column<"flags"> == 6 && column<"lang"> == 8 && column<"views"> == 10 && column<"missing"> == 16);
int main() { return column<"zone"> == 15 ? 0 : 1; }
