// Fault: of two rules that match the same length the last now wins, so the keyword "if" lexes as an identifier.
#include "lib.hpp"

int main() {
    const lexis::token t = lexis::scan<lexis::keyword<'i', 'f'>, lexis::run_of<'a', 'z'>>("if (x)");
    return t.rule == 0 && t.length == 2 ? 0 : 1;
}
