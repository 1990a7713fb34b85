import QtQuick
import HanoiLab

// The one button of a row that is plainly next.
ActionButton {
    highlighted: true
    glyphAfter: true
    horizontalPadding: Metrics.px(Metrics.wide ? 64 : 40)
}
