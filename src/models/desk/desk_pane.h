#pragma once

#include "models/common/row_model.h"
#include "models/common/view_model.h"

namespace hanoi {

class Desk;

// One of the panes beside a desk's board. It is brought up to date after the desk, while it is
// shown.
class DeskPane : public hanoi::ViewModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit DeskPane(Desk& desk);

protected:
    Desk& desk() const { return desk_; }
    Wording wording() const;

private:
    Desk& desk_;
};

} // namespace hanoi
