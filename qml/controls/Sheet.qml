import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// A dialog. It rises from the bottom of the window, where a child can reach it.
T.Popup {
    id: root

    default property alias content: column.data
    property alias actions: actionRow.data
    property string heading
    // Follows the content a moment late: a layout that resizes its own frame would loop.
    property size wanted
    property string closeText: qsTr("Close")

    function measure(): void {
        wanted = Qt.size(layout.implicitWidth, layout.implicitHeight);
    }

    parent: T.Overlay.overlay
    x: Math.round((Metrics.window.width - width) / 2)
    y: Metrics.window.height - height - Metrics.pad
    implicitWidth: Math.min(Metrics.window.width - 2 * Metrics.pad, wanted.width + 2 * padding)
    implicitHeight: Math.min(Metrics.window.height - 2 * Metrics.pad, wanted.height + 2 * padding)
    padding: Metrics.px(26)
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutside
    Component.onCompleted: measure()

    T.Overlay.modal: Rectangle {
        color: "#880b0e16"
    }

    background: Rectangle {
        radius: Metrics.px(24)
        color: Colours.page
        border.color: Colours.line
        border.width: Metrics.stroke
    }

    contentData: ColumnLayout {
        id: layout

        anchors.fill: parent
        spacing: Metrics.pad
        Accessible.role: Accessible.Dialog
        Accessible.name: root.heading
        onImplicitWidthChanged: measuring.restart()
        onImplicitHeightChanged: measuring.restart()

        Soon {
            id: measuring

            onTriggered: root.measure()
        }
        Words {
            text: root.heading
            font.pixelSize: Metrics.px(32)
            font.bold: true
        }
        ColumnLayout {
            id: column

            spacing: Metrics.gap
        }
        RowLayout {
            spacing: Metrics.gap

            RowLayout {
                id: actionRow

                spacing: Metrics.gap
            }
            Item {
                Layout.fillWidth: true
            }
            PushButton {
                objectName: "closeSheet"
                text: root.closeText
                onClicked: root.close()
            }
        }
    }
}
