#pragma once

#include <array>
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
    void run(int count, bool alone, const auto& task) { share(count, alone, std::cref(task), {}); }
    /// The same, but the owner does `first` before it joins in. That may throw.
    void run(int count, bool alone, const auto& task, const std::function<void()>& first) {
        share(count, alone, std::cref(task), first);
    }

private:
    using Task = std::function<void(int number, int worker)>;

    void share(int count, bool alone, Task task, const std::function<void()>& first);
    void serve(int worker);
    void takeTasks(int worker);

    Task task_;
    std::mutex mutex_;
    std::condition_variable started_;
    std::condition_variable finished_;
    std::atomic<std::uint64_t> round_ = 0;
    bool open_ = false; ///< Whether a thread that wakes may still join the round.
    bool stopping_ = false;
    std::atomic<int> working_ = 0;
    int count_ = 0;
    std::atomic<int> taken_ = 0;
    /// From the first task and from the last. A thread then gets much the same part of each frame, which its
    /// cache still has.
    std::array<std::atomic<int>, 2> takenFrom_{};
    std::vector<std::thread> threads_;
};

} // namespace retake
