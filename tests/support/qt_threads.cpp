#include <QCoreApplication>
#include <QEvent>
#include <QThreadPool>

#include <cstdarg>
#include <functional>
#include <sched.h>

// Tells ThreadSanitizer what Qt's thread pools and queued calls put in order, which it cannot see inside a
// library that was built without it. The linker sends the project's calls of these functions here.
extern "C" {

void __tsan_acquire(void* address);
void __tsan_release(void* address);
int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, int* descriptor,
                        void* storage, int* child);

void __real__ZN11QThreadPool5startEP9QRunnablei(QThreadPool* pool, QRunnable* work, int priority);
bool __real__ZN11QThreadPool11waitForDoneEi(QThreadPool* pool, int milliseconds);
void __real__ZN11QThreadPoolD1Ev(QThreadPool* pool);
bool __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
    QObject* receiver, void* call, Qt::ConnectionType type, void* result);
}

namespace {

/// Stands for the main thread's queue of events.
char mainQueue;

class OrderedWork : public QRunnable {
public:
    OrderedWork(QThreadPool* pool, QRunnable* work) : pool_(pool), work_(work) { __tsan_release(this); }

    /// Only work that was cleared from the queue is still there.
    __attribute__((no_sanitize("thread"))) ~OrderedWork() override {
        __tsan_acquire(this);
        if (work_ && work_->autoDelete()) {
            delete work_;
        }
    }

    /// The table of virtual functions is read before anything could be acquired.
    __attribute__((no_sanitize("thread"))) void run() override {
        __tsan_acquire(this);
        QThreadPool* pool = pool_;
        // A pool of one thread runs its work in turn, but may have changed threads meanwhile.
        if (pool->maxThreadCount() == 1) {
            __tsan_acquire(pool);
        }
        QRunnable* work = std::exchange(work_, nullptr);
        const bool isOwned = work->autoDelete();
        work->run();
        if (isOwned) {
            delete work;
        }
        __tsan_release(pool);
    }

private:
    QThreadPool* pool_;
    QRunnable* work_;
};

/// Qt counts who holds a queued call, and the last one frees it: that may be the sender, after it has run.
class OrderedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit OrderedCall(QSlotObjectBase* inner) : QSlotObjectBase(&dispatch), inner_(inner) {}

private:
    __attribute__((no_sanitize("thread"))) static void dispatch(int operation, QSlotObjectBase* base,
                                                                QObject* receiver, void** arguments, bool*) {
        auto* self = static_cast<OrderedCall*>(base);
        __tsan_acquire(self);
        if (operation == Call) {
            self->inner_->call(receiver, arguments);
            __tsan_release(self);
        } else if (operation == Destroy) {
            self->inner_->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* inner_;
};

class Delivery : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::MetaCall) {
            __tsan_acquire(&mainQueue);
        }
        return false;
    }
};

void watchDeliveries() {
    QCoreApplication::instance()->installEventFilter(new Delivery(QCoreApplication::instance()));
}

Q_COREAPP_STARTUP_FUNCTION(watchDeliveries)

} // namespace

extern "C" {

/// QProcess starts a program in its own memory, which crashes the sanitizer. With a copy, all else is the
/// same.
int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept {
    va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr,
                               nullptr);
}

void __wrap__ZN11QThreadPool5startEP9QRunnablei(QThreadPool* pool, QRunnable* work, int priority) {
    __real__ZN11QThreadPool5startEP9QRunnablei(pool, new OrderedWork(pool, work), priority);
}

void __wrap__ZN11QThreadPool5startESt8functionIFvvEEi(QThreadPool* pool, std::function<void()> work,
                                                      int priority) {
    __wrap__ZN11QThreadPool5startEP9QRunnablei(pool, QRunnable::create(std::move(work)), priority);
}

bool __wrap__ZN11QThreadPool11waitForDoneEi(QThreadPool* pool, int milliseconds) {
    const bool isDone = __real__ZN11QThreadPool11waitForDoneEi(pool, milliseconds);
    __tsan_acquire(pool);
    return isDone;
}

void __wrap__ZN11QThreadPoolD1Ev(QThreadPool* pool) {
    __real__ZN11QThreadPoolD1Ev(pool);
    __tsan_acquire(pool);
}

bool __wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
    QObject* receiver, void* call, Qt::ConnectionType type, void* result) {
    auto* ordered = new OrderedCall(static_cast<QtPrivate::QSlotObjectBase*>(call));
    __tsan_release(ordered);
    __tsan_release(&mainQueue);
    return __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
        receiver, ordered, type, result);
}
}
