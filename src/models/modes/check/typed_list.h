#pragma once

#include "models/common/view_model.h"
#include "session/recent_work.h"

namespace hanoi {

// The text in Check's editor, which is kept as the user's work.
class TypedList : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The mode owns it")
    Q_PROPERTY(QString text READ text WRITE edit NOTIFY textChanged)

public:
    // The editor could not lay out a longer text quickly.
    static constexpr qsizetype kLongest = 20'000;

    TypedList(const Preferences& preferences, RecentWork& recent);

    QString text() const { return text_; }
    // From the editor. An edit that takes much away keeps the text as it was before.
    void edit(const QString& text);
    // An example is not the user's own until she edits it.
    void replace(const QString& text, bool isOwn);
    void markChecked();

signals:
    void textChanged();

private:
    std::optional<Work> work() const;

    QString text_;
    bool isOwn_ = false;
    bool isChecked_ = false;
    WorkInHand inHand_;
};

} // namespace hanoi
