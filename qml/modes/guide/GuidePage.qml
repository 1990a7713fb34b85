pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// "I am stuck": copy the real toy, then follow one move at a time.
Item {
    id: root

    required property GuideMode mode

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.gap

        Header {
            Layout.bottomMargin: -Metrics.px(6)
            heading: qsTr("I am stuck", "title")
            counter: root.mode.remaining
        }
        Stage {
            PaneSlot {
                pane: BoardPane {
                    desk: root.mode.desk
                }
            }
            PaneSlot {
                band: 1

                pane: GuideCard {
                    mode: root.mode
                }
            }
        }
        GuideBar {
            mode: root.mode
        }
    }
}
