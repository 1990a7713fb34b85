#pragma once

#include "models/board/board_face.h"
#include "models/board/disc_motion.h"
#include "models/board/tower_hand.h"
#include "models/common/row_model.h"

#include <QColor>

namespace hanoi {

// The rows that draw a board's towers in one area: one stable row for each disc and each peg.
class TowerView : public QObject, public BoardFace {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::Board* board READ board WRITE setBoard NOTIFY boardChanged)
    Q_PROPERTY(QSizeF area READ area WRITE setArea NOTIFY areaChanged)
    Q_PROPERTY(QAbstractItemModel* discs READ discs CONSTANT)
    Q_PROPERTY(QAbstractItemModel* pegs READ pegs CONSTANT)
    Q_PROPERTY(QRectF base READ base NOTIFY baseChanged)
    Q_PROPERTY(QString route READ route NOTIFY routeChanged)

public:
    struct Disc {
        QRectF box;
        QColor colour;
        QString label;
        bool striped;  // The even-numbered twin.
        bool reversed; // The upper disc of a reversed pair.
        bool marked;
        bool lit;
        bool refused;
        bool raised;
    };

    struct Peg {
        QRectF column;
        QRectF rod;
        QRectF block; // Around the marked discs on it.
        QString name;
        QString role;
        QString contents;
        bool active;
        bool goesRight; // Under a restricted rule, the directions that are open from here.
        bool returns;   // From the next peg back to this one.
        bool wrapsRound;
    };

    TowerView();

    Board* board() const { return board_; }
    void setBoard(Board* board);
    QSizeF area() const { return area_; }
    void setArea(QSizeF area);

    RowModel<Disc>* discs() { return &discs_; }
    RowModel<Peg>* pegs() { return &pegs_; }
    QRectF base() const { return layout_.base(); }
    int pegCount() const { return pegs_.rowCount(); }
    // An SVG path of the way that a hinted move takes, or nothing.
    QString route() const;

    Q_INVOKABLE void press(QPointF at);
    Q_INVOKABLE void drag(QPointF to);
    Q_INVOKABLE void release();
    Q_INVOKABLE void pick(int peg) override;
    Q_INVOKABLE bool putBack() override;
    // A peg's letter or number.
    bool type(const QString& text) override;

signals:
    void boardChanged();
    void areaChanged();
    void baseChanged();
    void routeChanged();

protected:
    void adopt(Change change) override;

private:
    template <class Gesture> void handle(Gesture gesture);
    std::vector<QRectF> targets() const;
    void fillDiscs();
    void fillPegs();

    Announcer announcer_{*this, QObject::staticMetaObject};
    QSizeF area_;
    TowerLayout layout_{{}, 0, 3, false};
    TowerHand hand_;
    DiscMotion motion_;
    Position position_;          // The one that the rows show.
    std::vector<QRectF> places_; // Where each disc is, or is flying to.
    bool fromHand_ = false;      // The move being shown began in the air.
    RowModel<Disc> discs_;
    RowModel<Peg> pegs_;
};

} // namespace hanoi
