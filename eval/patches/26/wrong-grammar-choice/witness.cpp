// When every alternative fails, the cursor is back where it started, even if the last read some input.
#include "lib.hpp"

struct word
{
    const char* text;
    bool operator()(peg::cursor& in) const
    {
        for (const char* p = text; *p; ++p, ++in.at)
            if (in.at == in.end || *in.at != *p) return false;
        return true;
    }
};

int main()
{
    const char source[] = "whale";
    peg::cursor in{source, source + 5};
    return !peg::choice(in, word{"for"}, word{"while"}) && in.at == source ? 0 : 1;
}
