#pragma once

#include <QJsonObject>
#include <QString>

namespace hanoi {

// The way from one mode to another, which it knows only by its id.
class Navigator {
public:
    virtual ~Navigator() = default;

    // A mode that does not suit the puzzle is not opened.
    virtual void open(const QString& mode) = 0;
    // Opens it on this work, as Mode::takeUp reads it. A fault becomes a notice and gives false.
    virtual bool hand(const QString& mode, const QJsonObject& content) = 0;
    // The window goes to full screen.
    virtual void present() = 0;
};

} // namespace hanoi
