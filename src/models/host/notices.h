#pragma once

#include "models/common/view_model.h"

#include <QTimer>

namespace hanoi {

// The message that the window has for the user.
class Notices : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QString text READ text NOTIFY textChanged)
    Q_PROPERTY(bool good READ isGood NOTIFY goodChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY canUndoChanged)

public:
    explicit Notices(const Preferences& preferences);

    // It stays until it is dismissed.
    void notify(const Phrase& notice) { post(notice, {}, false); }
    // Good news, which goes away by itself. It may offer to take back what it tells of.
    void confirm(const Phrase& news, std::function<void()> undo = {}) {
        post(news, std::move(undo), true);
    }
    // For a worker's failures.
    std::function<void(const Phrase&)> complaint() {
        return [this](const Phrase& why) { notify(why); };
    }

    QString text() const { return prose(notice_); }
    bool isGood() const { return reading_.isActive(); }
    bool canUndo() const { return undo_ != nullptr; }
    Q_INVOKABLE void dismiss() { notify({}); }
    Q_INVOKABLE void undo();

signals:
    void textChanged();
    void goodChanged();
    void canUndoChanged();

private:
    void post(const Phrase& notice, std::function<void()> undo, bool good);

    Phrase notice_;
    std::function<void()> undo_;
    QTimer reading_;
};

} // namespace hanoi
