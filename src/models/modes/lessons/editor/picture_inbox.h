#pragma once

#include "session/worker.h"

#include <QUrl>

namespace hanoi {

// Makes a picture from a file or the clipboard ready for a lesson, off the GUI thread.
class PictureInbox : public QObject {
    Q_OBJECT

public:
    // It is given the PNG or JPEG that the lesson is to store.
    using Taker = std::function<void(const QByteArray&)>;

    explicit PictureInbox(Complaint complain);

    static bool clipboardHasOne();
    void open(const QUrl& url, const Taker& take);
    void paste(const Taker& take);
    void cancel() { worker_.cancel(); }
    const Worker& worker() const { return worker_; }

private:
    Complaint complain_;
    Worker worker_;
};

} // namespace hanoi
