#pragma once

#include "session/remark.h"

#include <QtQml/qqmlregistration.h>

namespace hanoi::qml_tones {

// Gives QML the session's own Tone.
Q_NAMESPACE
QML_FOREIGN_NAMESPACE(hanoi::tones)
QML_NAMED_ELEMENT(Tone)

} // namespace hanoi::qml_tones
