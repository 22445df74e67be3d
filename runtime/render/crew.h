#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <thread>
#include <vector>

namespace retake {

/// Threads that wait to share numbered tasks with their owner.
class Crew {
public:
    using Task = std::function<void(int number)>;

    /// `size` counts the owner's thread. `task` must not throw.
    Crew(int size, Task task);
    ~Crew();

    /// Returns when tasks 0 to `count - 1` are done. `alone` saves waking the others for little work.
    void run(int count, bool alone);

private:
    void serve();
    void takeTasks();

    Task task_;
    std::mutex mutex_;
    std::condition_variable started_;
    std::condition_variable finished_;
    std::uint64_t round_ = 0;
    bool open_ = false; ///< Whether a thread that wakes may still join the round.
    bool stopping_ = false;
    int working_ = 0;
    int count_ = 0;
    std::atomic<int> next_ = 0;
    std::vector<std::thread> threads_;
};

} // namespace retake
