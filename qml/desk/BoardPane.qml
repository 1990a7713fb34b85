pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property Desk desk
    property bool roomForTools: false

    Accessible.name: qsTr("Board")

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: root.roomForTools ? Metrics.px(30) : 0
        anchors.leftMargin: Metrics.px(6)
        anchors.rightMargin: Metrics.px(6)
        spacing: Metrics.px(4)

        Lazy {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(Metrics.px(110), root.height * 0.2)
            active: root.desk.showsGoal

            sourceComponent: GoalPicture {
                board: root.desk.goalBoard
            }
        }
        BoardView {
            id: view

            objectName: "board"
            Layout.fillWidth: true
            Layout.fillHeight: true
            board: root.desk.board
        }
        Lazy {
            Layout.fillWidth: true
            Layout.preferredHeight: Metrics.px(64)
            active: root.desk.formsLine && root.desk.isPlay && root.desk.judging

            sourceComponent: RingLine {
                gray: root.desk.gray
            }
        }
    }
}
