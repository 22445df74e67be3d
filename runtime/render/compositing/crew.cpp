#include "runtime/render/compositing/crew.h"

#include <system_error>

namespace retake {
namespace {

/// Sleeping and being woken takes about this long, so a wait that may be shorter is spent awake.
void waitBriefly(const auto& isOver) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(100);
    while (!isOver() && std::chrono::steady_clock::now() < end) {
        std::this_thread::yield();
    }
}

} // namespace

Crew::Crew(int size) {
    try {
        while (std::ssize(threads_) + 1 < size) {
            threads_.emplace_back([this, worker = this->size()] { serve(worker); });
        }
    } catch (const std::system_error&) {
        // The system has no more threads to give; fewer do the same work.
    }
}

Crew::~Crew() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    started_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void Crew::share(int count, bool alone, Task task, const std::function<void()>& first) {
    task_ = std::move(task);
    count_ = count;
    taken_ = takenFrom_[0] = takenFrom_[1] = 0;
    const bool shared = !alone && !threads_.empty();
    if (shared) {
        {
            const std::lock_guard lock(mutex_);
            ++round_;
            open_ = true;
        }
        started_.notify_all();
    }
    const auto finish = [&] {
        takeTasks(0);
        if (shared) {
            waitBriefly([&] { return working_ == 0; });
            std::unique_lock lock(mutex_);
            open_ = false;
            finished_.wait(lock, [&] { return working_ == 0; });
        }
    };
    try {
        if (first) {
            first();
        }
    } catch (...) {
        finish();
        throw;
    }
    finish();
}

void Crew::serve(int worker) {
    std::uint64_t served = 0;
    std::unique_lock lock(mutex_);
    while (true) {
        started_.wait(lock, [&] { return stopping_ || (open_ && round_ != served); });
        if (stopping_) {
            return;
        }
        served = round_;
        ++working_;
        lock.unlock();
        takeTasks(worker);
        lock.lock();
        if (--working_ == 0) {
            finished_.notify_one();
        }
        lock.unlock();
        waitBriefly([&] { return round_ != served; });
        lock.lock();
    }
}

void Crew::takeTasks(int worker) {
    while (taken_++ < count_) {
        const int place = takenFrom_[worker % 2]++;
        task_(worker % 2 == 0 ? place : count_ - 1 - place, worker);
    }
}

} // namespace retake
