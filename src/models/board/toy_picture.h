#pragma once

#include "models/board/tower_view.h"
#include "models/common/eager_picture.h"

namespace hanoi {

// One part of a view's toy. It sizes and places itself on whole pixels, is painted once, and after
// that is only moved, which the software renderer does by copying its pixels.
class ToyPicture : public hanoi::EagerPicture {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::TowerView* view MEMBER view_ NOTIFY subjectChanged)
    Q_PROPERTY(Part part MEMBER part_ NOTIFY subjectChanged)
    // Which disc, for the parts of one.
    Q_PROPERTY(int disc MEMBER disc_ NOTIFY subjectChanged)
    // Where the part's own origin lies in the parent: a disc's corner, or a rod's tip or foot. The
    // plank, the flag, the route and the ghosts know their places on the board.
    Q_PROPERTY(QPointF origin MEMBER origin_ NOTIFY originChanged)

public:
    enum Part {
        Nothing,
        Plank,
        Flag,
        Route,
        Ghosts,
        Rod,
        ActiveRod,
        RodFoot,
        ActiveRodFoot,
        Disc,
        ReversedDisc,
        Shadow,
        MarkedHalo,
        LitHalo,
        RefusedHalo,
    };
    Q_ENUM(Part)

    ToyPicture();

signals:
    void subjectChanged();
    void originChanged();

protected:
    void componentComplete() override;

private:
    // All that decides the pixels.
    struct Subject {
        ToyLook look;
        Part part = Nothing;
        int disc = 0;
        int from = 0; // Pegs, for the route and the flag.
        int to = 0;
        bool refused = false;
        Gathering ghosts = {};
        int level = 0; // The discs that lie beneath them.

        QRectF discBox() const;
        QRectF rodBox() const;
        QRectF ghostBox(int ghost) const;
        QRectF bounds() const;
        void paint(QPainter* painter) const;
        bool operator==(const Subject&) const = default;
    };

    Subject wanted() const;
    void refresh();
    void place();

    TowerView* view_ = nullptr;
    Part part_ = Nothing;
    int disc_ = 0;
    QPointF origin_;
    Subject subject_;
    QRect frame_; // About the origin.
};

} // namespace hanoi
