#include "plugin/report/main_thread.h"

#include "core/base/errors.h"

#include <QCoreApplication>
#include <QThread>

#include <atomic>
#include <future>

namespace clearway {

void onMainThread(const Progress& progress, const std::function<void()>& step) {
    progress.throwIfCancelled();
    QCoreApplication* application = QCoreApplication::instance();
    if (QThread::currentThread() == application->thread()) {
        step();
        return;
    }
    struct Errand {
        std::packaged_task<void()> task;
        /// By the main thread to run it, or by the worker to call it off.
        std::atomic<bool> isClaimed = false;
    };
    const auto errand = std::make_shared<Errand>();
    errand->task = std::packaged_task<void()>(std::cref(step));
    std::future<void> done = errand->task.get_future();
    const auto run = [errand] {
        if (!errand->isClaimed.exchange(true)) {
            errand->task();
        }
    };
    QMetaObject::invokeMethod(application, run, Qt::QueuedConnection);
    while (done.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (progress.isCancelled() && !errand->isClaimed.exchange(true)) {
            throw Cancelled();
        }
    }
    done.get();
}

} // namespace clearway
