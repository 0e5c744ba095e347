// Slip: the hand-written patterns for function pointers miss C variadics such as printf.
#include "lib.hpp"

int main() { return ffi::is_export_table<void (*)(), int (*)(const char*, ...)>::value ? 0 : 1; }
