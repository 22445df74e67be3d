#include "runtime/render/compositing/crew.h"

#include <system_error>

namespace retake {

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

void Crew::share(int count, bool alone, Task task) {
    task_ = std::move(task);
    count_ = count;
    next_ = 0;
    if (alone || threads_.empty()) {
        takeTasks(0);
        return;
    }
    std::unique_lock lock(mutex_);
    ++round_;
    open_ = true;
    lock.unlock();
    started_.notify_all();

    takeTasks(0);

    lock.lock();
    open_ = false;
    finished_.wait(lock, [&] { return working_ == 0; });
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
    }
}

void Crew::takeTasks(int worker) {
    for (int number = next_++; number < count_; number = next_++) {
        task_(number, worker);
    }
}

} // namespace retake
