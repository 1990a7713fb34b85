#pragma once

#include "models/host/notices.h"
#include "models/shell/modes.h"
#include "session/recent_work.h"

namespace hanoi {

// The list of recent work, and the offer to go on with what an earlier window left unfinished.
class RecentModel : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)
    Q_PROPERTY(int offers READ offers NOTIFY offersChanged)
    // The newest of the offers, or why it cannot be read.
    Q_PROPERTY(QString offer READ offer NOTIFY offerChanged)
    Q_PROPERTY(bool canResume READ canResume NOTIFY canResumeChanged)

public:
    struct Row {
        int id;
        QString summary;
        QString details;
        bool readable;
    };

    RecentModel(const Preferences& preferences, RecentWork& recent, Modes& modes, Notices& notices);

    RowModel<Row>* rows() { return &rows_; }
    int offers() const;
    QString offer() const;
    bool canResume() const {
        return offered() != nullptr && offered()->stored.whyUnreadable.isEmpty();
    }

    // Whatever its mode has in hand is set aside in turn.
    Q_INVOKABLE void reopen(int id);
    Q_INVOKABLE void discard(int id) { recent_.discard(id); }
    Q_INVOKABLE void resume();
    // Work that can be read stays in the list.
    Q_INVOKABLE void decline();
    Q_INVOKABLE void postpone() { recent_.postponeOffers(); }

signals:
    void offersChanged();
    void offerChanged();
    void canResumeChanged();

protected:
    void refresh() override;

private:
    const RecentWork::Entry* offered() const;
    QString detailsOf(const StoredWork& stored) const;

    RecentWork& recent_;
    Modes& modes_;
    RowModel<Row> rows_;
};

} // namespace hanoi
