#pragma once

#include "lesson/editing/draft.h"
#include "lesson/own_lessons.h"
#include "models/common/row_model.h"
#include "models/common/view_model.h"

#include <QUrl>

namespace hanoi {

// The other lessons from which a page can be brought in, and the pages of the one that is chosen.
class PageSource : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QAbstractItemModel* lessons READ lessons CONSTANT)
    Q_PROPERTY(QAbstractItemModel* pages READ pages CONSTANT)
    // Why the chosen one cannot be read, or nothing.
    Q_PROPERTY(QString fault READ fault NOTIFY faultChanged)

public:
    using Lister = std::function<std::vector<lesson::Synopsis>()>;

    PageSource(const Preferences& preferences, Lister list);

    QAbstractItemModel* lessons() { return &lessonRows_; }
    QAbstractItemModel* pages() { return &pageRows_; }
    QString fault() const { return prose(fault_); }
    const std::optional<lesson::Draft>& chosen() const { return chosen_; }

    // Lists the lessons anew. The one that was chosen last stays so.
    Q_INVOKABLE void begin();
    Q_INVOKABLE void choose(const QString& name);
    Q_INVOKABLE void chooseFile(const QUrl& url);

signals:
    void faultChanged();

protected:
    void refresh() override;

private:
    struct Row {
        QString name;
        QString title;
        QString detail;
        bool chosen = false;
    };

    Lister list_;
    std::vector<lesson::Synopsis> synopses_;
    QString name_;
    std::optional<lesson::Draft> chosen_;
    Phrase fault_;
    RowModel<Row> lessonRows_;
    RowModel<Row> pageRows_;
};

} // namespace hanoi
