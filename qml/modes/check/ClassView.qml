pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Item {
    id: root

    required property CheckMode mode
    readonly property ClassTable table: mode.table

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(8)

        Header {
            Layout.fillWidth: true
            heading: qsTr("Class marks", "title")
            subheading: root.mode.setup.summary
            counter: root.table.summary
        }
        RowLayout {
            spacing: Metrics.gap

            MarksTable {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 70
                table: root.table
                onTapped: mark => root.mode.openMark(mark)
            }
            MistakeGroups {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 30
                table: root.table
                onTapped: mark => root.mode.openMark(mark)
            }
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.rightMargin: Metrics.corner
            spacing: Metrics.px(8)

            ActionButton {
                actions: root.mode.actions
                name: "checkBack"
            }
            ActionButton {
                actions: root.mode.actions
                name: "exportCsv"
                highlighted: true
            }
            Words {
                objectName: "exported"
                Layout.fillWidth: true
                Layout.leftMargin: Metrics.gap
                text: root.mode.exported
                color: Colours.good
                elide: Text.ElideMiddle
            }
            ActionButton {
                actions: root.mode.actions
                name: "checkSetup"
            }
        }
    }
    FileChooser {
        id: saver

        objectName: "csvSaver"
        title: qsTr("Export the marks")
        filter: "CSV (*.csv)"
        onChosen: place => root.mode.exportCsv(place)
    }
    OnAction {
        action: root.mode.actions.named("exportCsv")
        onTriggered: saver.chooseNewFile(root.mode.suggestedCsv())
    }
}
