#pragma once

#include "models/common/desk_part.h"
#include "models/common/row_model.h"

namespace hanoi {

// The rings as a number: their place on the line of positions, its binary form and its Gray code.
class GrayModel : public hanoi::DeskPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QAbstractItemModel* forms READ forms CONSTANT)
    Q_PROPERTY(int longest MEMBER longest_ NOTIFY changed)
    Q_PROPERTY(double here READ here NOTIFY changed)
    Q_PROPERTY(double goal READ goal NOTIFY changed)
    Q_PROPERTY(double allOn READ allOn NOTIFY changed)
    Q_PROPERTY(int heading MEMBER heading_ NOTIFY changed)

public:
    struct Form {
        QString name;
        QString digits;
        int markFrom; // The digits that the last move changed.
        int markCount;
    };

    GrayModel(Session& session, Preferences& preferences);

    RowModel<Form>* forms() { return &forms_; }
    // Places on the line, from 0 for all off to 1 for its far end.
    double here() const { return along(rings_); }
    double goal() const;
    double allOn() const { return along(bitsUpTo(count_)); }

    // Shows the position after so many single moves from all off. Returns why not, or nothing.
    Q_INVOKABLE QString showStep(const QString& typed);

protected:
    void refresh(Change change) override;

private:
    double along(std::uint64_t rings) const;
    std::optional<Move> lastMove() const;

    int count_ = 0;
    std::uint64_t rings_ = 0;
    int heading_ = 0; // The last move went up the line (1) or down it (-1).
    int longest_ = 0;
    RowModel<Form> forms_;
};

} // namespace hanoi
