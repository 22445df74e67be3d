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
    /// `size` counts the owner's thread.
    explicit Crew(int size);
    ~Crew();

    int size() const { return int(threads_.size()) + 1; }

    /// Calls `task(number, worker)` for the numbers below `count`, and returns when all are done. It must not
    /// throw. `alone` saves waking the others for little work.
    void run(int count, bool alone, const auto& task) { share(count, alone, std::cref(task)); }

private:
    using Task = std::function<void(int number, int worker)>;

    void share(int count, bool alone, Task task);
    void serve(int worker);
    void takeTasks(int worker);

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
