#pragma once

#include "lesson/own_lessons.h"
#include "lesson/places.h"
#include "models/common/row_model.h"
#include "models/common/view_model.h"

#include <future>

namespace hanoi {

// The teacher's lessons and the built-in ones on the first screen, each with the page at which it
// was left.
class ShelfModel : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lessons own it")
    Q_PROPERTY(QAbstractItemModel* lessons READ lessons CONSTANT)
    Q_PROPERTY(QAbstractItemModel* own READ own CONSTANT)
    Q_PROPERTY(int ownCount READ ownCount NOTIFY ownCountChanged)
    // The name of the lesson that the arrow keys have reached, or nothing.
    Q_PROPERTY(QString pointed READ pointed NOTIFY pointedChanged)

public:
    using Synopses = std::vector<lesson::Synopsis>;

    ShelfModel(const Preferences& preferences, lesson::Places& places,
               const lesson::OwnLessons& ownLessons);

    QAbstractItemModel* lessons() { return &builtInRows_; }
    QAbstractItemModel* own() { return &ownRows_; }
    int ownCount() const { return ownRows_.rowCount(); }
    QString pointed() const { return pointed_; }
    void point(int by);

    // Begins to read on another thread, while this one makes the window.
    void readAhead();
    // The teacher's files have changed.
    void reread();
    // Hers, and then the built-in ones.
    Synopses all();

signals:
    void ownCountChanged();
    void pointedChanged();

protected:
    void refresh() override;

private:
    struct Entry {
        QString name;
        QString title;
        QString details;
        QString summary;
        QString cover;
        bool primary;
    };

    std::vector<Entry> entriesOf(const Synopses& synopses);

    lesson::Places& places_;
    const lesson::OwnLessons& ownLessons_;
    std::shared_future<Synopses> builtIn_;
    std::shared_future<Synopses> own_;
    RowModel<Entry> builtInRows_;
    RowModel<Entry> ownRows_;
    QString pointed_;
};

} // namespace hanoi
