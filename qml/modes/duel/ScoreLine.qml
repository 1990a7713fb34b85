pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// One side's name, moves and time.
Item {
    id: root

    required property DuelMode mode
    required property int side

    component Figure: Words {
        height: root.height
        color: root.side === 0 ? Colours.accent : Colours.spare
        font.pixelSize: Metrics.px(56)
        font.bold: true
        fontSizeMode: Text.Fit
        lineHeight: 0.76
        horizontalAlignment: Text.AlignHCenter
    }

    Layout.fillWidth: true
    implicitHeight: Math.max(Metrics.touch, Metrics.px(Metrics.bilingual ? 96 : 84))

    PushButton {
        id: name

        objectName: "name" + root.side
        width: Math.round(root.width * 0.42)
        height: root.height
        spoken: qsTr("Change the name: %1").arg(label.text)
        onClicked: sheet.open()

        Figure {
            id: label

            objectName: "sideName" + root.side
            x: Metrics.pad
            width: arrow.x - x
            text: root.mode.players.names[root.side]
            font.pixelSize: Metrics.px(50)
            wrapMode: Text.Wrap
            Accessible.ignored: true
        }
        Icon {
            id: arrow

            anchors.verticalCenter: parent.verticalCenter
            x: parent.width - width - Metrics.gap
            name: "down"
            colour: Colours.muted
        }
    }
    Figure {
        objectName: "sideCounter"
        x: name.width + Metrics.gap
        width: time.x - x - Metrics.gap
        text: root.mode.counters[root.side]
    }
    Figure {
        id: time

        objectName: "sideTime" + root.side
        x: root.width - width - Metrics.gap
        width: Math.round(root.width * 0.23)
        text: root.mode.times[root.side]
        color: Colours.ink
        horizontalAlignment: Text.AlignRight
        Accessible.name: qsTr("Time: %1").arg(text)
        Accessible.ignored: text === ""
    }
    SheetLoader {
        id: sheet

        sourceComponent: NameSheet {
            players: root.mode.players
            side: root.side
        }
    }
}
