#include "models/host/notices.h"

namespace hanoi {

Notices::Notices(const Preferences& preferences) : ViewModel(preferences) {
    connect(&reading_, &QTimer::timeout, this, &Notices::dismiss);
}

void Notices::post(const Phrase& notice, std::function<void()> undo, bool good) {
    constexpr int kReadingTime = 5000;
    notice_ = notice;
    undo_ = std::move(undo);
    good ? reading_.start(undo_ ? 2 * kReadingTime : kReadingTime) : reading_.stop();
    update();
}

void Notices::undo() {
    const std::function<void()> action = undo_;
    dismiss();
    if (action)
        action();
}

} // namespace hanoi
