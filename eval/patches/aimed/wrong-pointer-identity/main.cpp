#include "lib.hpp"

constexpr char opt_help[] = "help";
constexpr char opt_version[] = "version";
constexpr char opt_verbose[] = "verbose";
constexpr char opt_quiet[] = "quiet";
constexpr char opt_output[] = "output";
constexpr char opt_input[] = "input";
constexpr char opt_jobs[] = "jobs";
constexpr char opt_force[] = "force";
constexpr char opt_color[] = "color";
constexpr char opt_config[] = "config";
constexpr char opt_root[] = "root";
constexpr char opt_depth[] = "depth";

using all = cli::options<opt_help, opt_version, opt_verbose, opt_quiet, opt_output, opt_input,
                         opt_jobs, opt_force, opt_color, opt_config, opt_root>;
static_assert(cli::declares<opt_help, all>::value);
static_assert(cli::declares<opt_verbose, all>::value);
static_assert(cli::declares<opt_output, all>::value);
static_assert(cli::declares<opt_jobs, all>::value);
static_assert(cli::declares<opt_force, all>::value);
static_assert(cli::declares<opt_color, all>::value);
static_assert(cli::declares<opt_config, all>::value);
static_assert(cli::declares<opt_root, all>::value);
static_assert(!cli::declares<opt_depth, all>::value);

int main() { return 0; }
