pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

SessionPage {
    id: root

    required property WatchMode mode
    readonly property Preferences choices: mode.preferences

    shown: mode
    hasBelow: choices.showCode || choices.showStack

    beside: PaneSlot {
        active: root.choices.showTree

        sourceComponent: TreePane {
            tree: root.desk.tree
        }
    }

    below: [
        PaneSlot {
            Layout.preferredWidth: root.hasGray ? 115 : 100
            active: root.choices.showCode

            sourceComponent: CodePane {
                code: root.desk.code
                preferences: root.choices
            }
        },
        PaneSlot {
            active: root.choices.showStack

            sourceComponent: StackPane {
                stack: root.desk.stack
            }
        },
        GraySlot {
            active: root.hasGray
            mode: root.mode
        }
    ]

    TransportBar {
        Layout.fillHeight: false
        mode: root.mode
        transport: root.desk.transport

        extras: ActionButton {
            actions: root.mode.actions
            name: "tryFromHere"
            visible: Metrics.wide || Metrics.corner === 0
            text: Metrics.wide && !Metrics.presenting ? row.title : qsTr("Try here")
        }
    }
}
