#pragma once

namespace host {

// Runs the job with all of the plugins started.
template <class Job>
void with_plugins(Job&& job) {
    job();
}

template <class Job, class Plugin, class... Rest>
void with_plugins(Job&& job, Plugin&& plugin, Rest&&... rest) {
    plugin.start();
    host::with_plugins(job, rest...);
    plugin.stop();
}

} // namespace host
