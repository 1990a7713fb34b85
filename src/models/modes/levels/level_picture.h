#pragma once

#include "models/common/eager_picture.h"

namespace hanoi {

// A level's small picture on the path: its toy, with a sign of what is asked.
class LevelPicture : public hanoi::EagerPicture {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int level MEMBER level_ NOTIFY levelChanged)
    Q_PROPERTY(QString theme MEMBER theme_ NOTIFY themeChanged)

public:
    LevelPicture();

signals:
    void levelChanged();
    void themeChanged();

protected:
    void updatePolish() override;

private:
    int level_ = 0;
    QString theme_;
};

} // namespace hanoi
