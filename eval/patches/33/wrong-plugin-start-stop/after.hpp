#pragma once

namespace host {

// Runs the job with all of the plugins started.
template <class Job, class... Plugins>
void with_plugins(Job&& job, Plugins&&... plugins) {
    const int started[] = {0, (void(plugins.start()), 0)...};
    job();
    const int stopped[] = {0, (void(plugins.stop()), 0)...};
    (void)started;
    (void)stopped;
}

} // namespace host
