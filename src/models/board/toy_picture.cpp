#include "models/board/toy_picture.h"

#include "paint/tower_marks.h"

#include <QPainter>

#include <cmath>

namespace hanoi {

ToyPicture::ToyPicture() {
    connect(this, &ToyPicture::originChanged, this, &ToyPicture::place);
}

void ToyPicture::componentComplete() {
    EagerPicture::componentComplete();
    connect(this, &ToyPicture::subjectChanged, this, &ToyPicture::refresh);
    if (view_ != nullptr)
        connect(view_, &TowerView::adopted, this, &ToyPicture::refresh);
    refresh();
}

// A disc's delegate stands on the whole pixel nearest to its box, which leaves this fraction over.
QRectF ToyPicture::Subject::discBox() const {
    const QRectF box = look.layout.resting(disc, 0, 0);
    return {{box.left() - std::round(box.left()), 0}, box.size()};
}

// A foot is the rounded end of a rod, and only what lies below the origin is kept of it.
QRectF ToyPicture::Subject::rodBox() const {
    const QRectF rod = look.layout.rod(0);
    const bool foot = part == RodFoot || part == ActiveRodFoot;
    return {0, foot ? -rod.width() : 0, rod.width(), foot ? rod.width() : rod.height()};
}

QRectF ToyPicture::Subject::ghostBox(int ghost) const {
    return look.layout.resting(ghost, ghosts.peg, level + ghosts.last - ghost);
}

QRectF ToyPicture::Subject::bounds() const {
    const TowerLayout& layout = look.layout;
    switch (part) {
    case Nothing: break;
    case Plank: return layout.plankBounds();
    case Flag: return layout.flag(to);
    case Route: return layout.route(from, to);
    case Ghosts:
        return layout.covered(ghostBox(ghosts.first)) | layout.covered(ghostBox(ghosts.last));
    case Rod:
    case ActiveRod: return rodBox();
    case RodFoot:
    case ActiveRodFoot: return {0, 0, rodBox().width(), layout.bulge(rodBox().width())};
    case Disc: return discOutline(layout, discBox()).boundingRect();
    case ReversedDisc:
        return discOutline(layout, discBox()).boundingRect() | reversalBadge(layout, discBox());
    case Shadow: return contactShadowBounds(layout, discBox());
    case MarkedHalo:
    case LitHalo:
    case RefusedHalo: return layout.covered(discBox());
    }
    return {};
}

ToyPicture::Subject ToyPicture::wanted() const {
    if (view_ == nullptr)
        return {};
    Subject subject{view_->look(), part_, disc_};
    const std::optional<Move> route = view_->route();
    const std::optional<int> flag = view_->flag();
    if ((part_ == Route && !route) || (part_ == Flag && !flag))
        return {};
    if (part_ == Route)
        std::tie(subject.from, subject.to) = std::pair(route->from, route->to);
    subject.refused = part_ == Route && view_->board()->scene().refusal;
    if (part_ == Ghosts) {
        const std::optional<Gathering> ghosts = view_->ghosts();
        if (!ghosts)
            return {};
        subject.ghosts = *ghosts;
        subject.level = static_cast<int>(
            std::ranges::count_if(discsOn(view_->board()->scene().position, subject.ghosts.peg),
                                  [&](int below) { return below > subject.ghosts.last; }));
    }
    if (part_ == Flag)
        subject.to = *flag;
    return subject;
}

void ToyPicture::refresh() {
    if (const Subject subject = wanted(); subject != subject_) {
        subject_ = subject;
        frame_ = subject_.bounds().toAlignedRect();
        setSize(frame_.size());
        place();
        show([subject, corner = frame_.topLeft()](QPainter& painter) {
            painter.translate(-corner);
            subject.paint(&painter);
        });
    }
}

void ToyPicture::place() {
    setPosition(origin_ + frame_.topLeft());
}

void ToyPicture::Subject::paint(QPainter* painter) const {
    const TowerLayout& layout = look.layout;
    const ToyFinish finish{look.scheme};
    const QRectF box = discBox();
    switch (part) {
    case Nothing: break;
    case Plank:
        paintPlank(*painter, layout, finish);
        paintTrafficSigns(*painter, layout, look.traffic, finish);
        break;
    case Flag: paintFlag(*painter, bounds(), finish); break;
    case Route:
        paintRoute(*painter, layout, from, to,
                   refused ? paletteOf(look.scheme).warning : paletteOf(look.scheme).accent);
        break;
    case Ghosts:
        for (int ghost = ghosts.last; ghost >= ghosts.first; --ghost)
            paintGhost(*painter, layout, ghostBox(ghost), look.ofDisc(ghost), ghost == ghosts.first,
                       look.scheme);
        break;
    case Rod:
    case RodFoot: paintRod(*painter, layout, rodBox(), finish.rod(), finish); break;
    case ActiveRod:
    case ActiveRodFoot:
        paintRod(*painter, layout, rodBox(), paletteOf(look.scheme).accent, finish);
        break;
    case Disc:
    case ReversedDisc:
        paintDisc(*painter, layout, box, look.ofDisc(disc), finish);
        if (part == ReversedDisc)
            paintReversal(*painter, reversalBadge(layout, box), look.scheme);
        break;
    case Shadow: paintContactShadow(*painter, layout, box); break;
    case MarkedHalo: paintHalo(*painter, layout, box, Halo::Marked, look.scheme); break;
    case LitHalo: paintHalo(*painter, layout, box, Halo::Lit, look.scheme); break;
    case RefusedHalo: paintHalo(*painter, layout, box, Halo::Refused, look.scheme); break;
    }
}

} // namespace hanoi
