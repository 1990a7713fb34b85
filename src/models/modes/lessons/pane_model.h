#pragma once

#include "lesson/lesson.h"
#include "models/desk/desk.h"

namespace hanoi {

// One pane of a lesson's page. As it stands it serves the panes that only need the board's desk.
class PaneModel : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lesson's stage owns it")
    Q_PROPERTY(hanoi::Desk* desk READ desk CONSTANT)
    Q_PROPERTY(QString claim READ claim NOTIFY claimChanged)
    Q_PROPERTY(QString picture READ picture CONSTANT)
    Q_PROPERTY(QByteArray image READ image CONSTANT)
    Q_PROPERTY(bool pictured READ isPictured CONSTANT)
    Q_PROPERTY(QString field READ field CONSTANT)
    Q_PROPERTY(QString caption READ caption NOTIFY captionChanged)

public:
    PaneModel(lesson::Pane pane, const Preferences& preferences, Desk* desk = nullptr);

    const lesson::Pane& pane() const { return pane_; }
    virtual Desk* desk() { return desk_; }
    QString caption() const { return titled(pane_.caption); }
    QString claim() const { return prose(pane_.claim); }
    QString picture() const { return pane_.picture; }
    QByteArray image() const { return pane_.image; }
    bool isPictured() const { return !pane_.picture.isEmpty() || !pane_.image.isEmpty(); }
    QString field() const { return pane_.field; }

    // Shows this many of its hidden things. It is negative while earlier panes have some left.
    // While an answer stands, the next of them is not pointed at.
    void reveal(int count, bool pointsAtNext);

signals:
    void captionChanged();
    void claimChanged();

protected:
    int revealed() const { return revealed_; }
    bool isNext(int index) const { return pointsAtNext_ && index == revealed_; }
    // Whether the hidden thing with this index was shown by the latest press.
    bool isFresh(int index) const { return index >= freshFrom_ && index < revealed_; }

private:
    lesson::Pane pane_;
    Desk* desk_;
    int revealed_ = 0;
    int freshFrom_ = 0;
    bool pointsAtNext_ = false;
};

} // namespace hanoi
