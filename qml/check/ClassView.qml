pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Page {
    id: root

    required property CheckModel check
    readonly property ClassTable table: check.table

    signal setupAsked

    onKeyPressed: event => {
        event.accepted = true;
        if (goesOn(event) || goesBack(event))
            table.moveSelection(goesOn(event) ? 1 : -1);
        else if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key))
            check.openMark(table.selectedMark());
        else
            event.accepted = false;
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(8)

        Header {
            Layout.fillWidth: true
            heading: qsTr("Class marks", "title")
            subheading: root.check.setup.summary
            counter: root.table.summary
        }
        RowLayout {
            spacing: Metrics.gap

            MarksTable {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 70
                table: root.table
                onTapped: mark => root.check.openMark(mark)
            }
            MistakeGroups {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 30
                table: root.table
                onTapped: mark => root.check.openMark(mark)
            }
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.rightMargin: Metrics.corner
            spacing: Metrics.px(8)

            PushButton {
                objectName: "checkBack"
                glyph: "left"
                text: qsTr("Another list")
                onClicked: root.check.goBack()
            }
            PushButton {
                objectName: "exportCsv"
                text: qsTr("Export for Excel…")
                highlighted: true
                onClicked: saver.chooseNewFile(root.check.suggestedCsv())
            }
            Words {
                objectName: "exported"
                Layout.fillWidth: true
                Layout.leftMargin: Metrics.gap
                text: root.check.exported
                color: Colours.good
                elide: Text.ElideMiddle
            }
            PushButton {
                objectName: "checkSetup"
                text: qsTr("Puzzle and goal…")
                onClicked: root.setupAsked()
            }
        }
    }
    FileChooser {
        id: saver

        objectName: "csvSaver"
        title: qsTr("Export the marks")
        filter: "CSV (*.csv)"
        onChosen: place => root.check.exportCsv(place)
    }
}
