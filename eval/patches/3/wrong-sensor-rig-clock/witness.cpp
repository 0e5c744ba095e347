// Fault: rates are truncated to unsigned before comparing, so fractional rates that share a whole part tie and the slower sensor wins.
#include "lib.hpp"

struct depth_camera { static constexpr double rate_hz = 29.5; };
struct colour_camera { static constexpr double rate_hz = 29.97; };
using gps = fusion::sensor<0, 10>;

int main() {
    return std::is_same_v<fusion::clock_source_t<gps, depth_camera, colour_camera>, colour_camera>
               ? 0
               : 1;
}
