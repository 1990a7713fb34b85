pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The board of Watch and Play, with its puzzle's switches and the progress of its table.
BoardPane {
    id: root

    required property SessionMode mode

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: mode.setup.pegs > 4 ? 130 : Metrics.wide || desk.isPlay || desk.formsLine ? 100 : 70
    desk: mode.desk
    roomForTools: desk.isPartial || mode.setup.hasSibling || mode.setup.hasHiddenTwins

    tools: Lazy {
        width: item ? item.implicitWidth : 0
        height: Metrics.touch
        active: root.roomForTools

        sourceComponent: BoardTools {
            mode: root.mode
        }
    }

    Lazy {
        width: item ? item.implicitWidth : 0
        height: item ? item.implicitHeight : 0
        active: root.mode.tablePercent >= 0

        sourceComponent: TableProgress {
            percent: root.mode.tablePercent
        }
    }
}
