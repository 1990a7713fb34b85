#pragma once

#include "models/board/board.h"
#include "models/common/desk_part.h"
#include "models/common/row_model.h"

namespace hanoi {

// "I am stuck": leads someone who holds the real toy, one move at a time.
class GuideModel : public hanoi::DeskPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Board* board READ board CONSTANT)
    Q_PROPERTY(QAbstractItemModel* coming READ coming CONSTANT)
    Q_PROPERTY(bool matching READ isMatching NOTIFY changed)
    Q_PROPERTY(bool puttingOn READ isPuttingOn WRITE setPuttingOn NOTIFY changed)
    Q_PROPERTY(bool finished READ isFinished NOTIFY changed)
    Q_PROPERTY(QString move READ move NOTIFY changed)
    Q_PROPERTY(QString instruction READ instruction NOTIFY changed)
    Q_PROPERTY(QString remaining READ remaining NOTIFY changed)
    Q_PROPERTY(int longestPause READ longestPause CONSTANT)

public:
    struct Row {
        QString label;
    };

    GuideModel(Session& session, Preferences& preferences);

    // While the guide is not open it follows nothing.
    void setOpen(bool open);
    Board* board() { return &board_; }
    RowModel<Row>* coming() { return &coming_; }
    bool isMatching() const { return matching_; }
    bool isPuttingOn() const { return puttingOn_; }
    void setPuttingOn(bool puttingOn);
    bool isFinished() const { return !matching_ && !next_; }
    QString move() const;
    QString instruction() const;
    QString remaining() const;
    int longestPause() const { return Preferences::kLongestGuideSeconds; }

    // Lets the user copy their toy by tapping, starting from the position shown.
    Q_INVOKABLE void match();
    Q_INVOKABLE void lead();
    Q_INVOKABLE void step(bool forwards);
    Q_INVOKABLE void toggleAdvancing();

protected:
    void refresh(Change change) override;

private:
    bool open_ = false;
    bool matching_ = true;
    bool puttingOn_ = false;
    Position copied_;
    std::optional<Move> next_;
    Board board_;
    RowModel<Row> coming_;
};

} // namespace hanoi
