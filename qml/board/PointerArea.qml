import QtQuick
import HanoiLab
import HanoiLab.Models

// One finger or the mouse. Each board has its own, so two can be played at once on one screen.
OneFinger {
    slide: Math.max(Metrics.dots(32), Metrics.px(36))
    palm: 2 * Metrics.touch
}
