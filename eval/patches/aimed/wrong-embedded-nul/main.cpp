#include "lib.hpp"

static_assert(sniff::has_signature("%PDF-1.7", "%PDF-"));
static_assert(!sniff::has_signature("GIF87a..", "GIF89a"));
static_assert(sniff::has_signature("Microsoft C/C++ program database 2.00 and more", "Microsoft C/C++ program database 2.00"));

int main() { return 0; }
