#pragma once

#include "models/common/row_model.h"
#include "models/common/view_model.h"
#include "saving/level_progress.h"

#include <QColor>

namespace hanoi {

// The names to choose from, and the one that is chosen.
class Pupils : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The mode owns it")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)
    Q_PROPERTY(int longestName READ longestName CONSTANT)

public:
    Pupils(const Preferences& preferences, const LevelProgress& progress);

    // The name under which the stars are kept. It is empty until someone is chosen.
    const QString& current() const { return current_; }
    Phrase nameOf(const QString& player) const;
    int starsOf(const QString& player) const;

    QAbstractItemModel* rows() { return &rows_; }
    static int longestName() { return 20; }
    // A name that differs from a known one only in its case, spacing or language is that one.
    Q_INVOKABLE void choose(const QString& name);

signals:
    void chosen();

protected:
    void refresh() override;

private:
    struct Row {
        QString player;
        QString name;
        QString sign;
        QString initial;
        QColor colour;
        int stars;
        bool current;
    };

    QStringList known() const;

    const LevelProgress& progress_;
    QString current_;
    QStringList seen_; // All who were chosen in this window, with or without a star.
    RowModel<Row> rows_;
};

} // namespace hanoi
