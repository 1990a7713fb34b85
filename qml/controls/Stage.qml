import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// Where a page's panes stand. Its children are PaneSlots.
PaneStage {
    Layout.fillWidth: true
    Layout.fillHeight: true
    gap: Metrics.px(18)
}
