pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The levels along a road that turns at the end of each row.
ColumnLayout {
    id: root

    required property LevelsMode mode

    spacing: Metrics.px(4)

    Header {
        heading: qsTr("Levels", "title")
        subheading: root.mode.player

        Row {
            anchors.right: parent.right
            anchors.rightMargin: Metrics.px(16)
            anchors.verticalCenter: parent.verticalCenter
            spacing: Metrics.px(8)

            LevelStar {
                anchors.verticalCenter: parent.verticalCenter
                width: Metrics.px(56)
            }
            Words {
                objectName: "tally"
                text: root.mode.tally
                color: Colours.accent
                font.pixelSize: Metrics.title
                font.bold: true
                Accessible.name: qsTr("stars: %1").arg(text)
            }
        }
    }
    Item {
        id: land

        readonly property int columns: 5
        readonly property int rows: Math.max(1, Math.ceil(stops.count / columns))
        readonly property int verge: Metrics.px(34)
        readonly property real across: (width - 2 * verge) / columns
        readonly property real down: height / rows
        readonly property list<color> grounds: [Colours.accentSoft, Colours.warningSoft, Colours.spareSoft, Colours.goodSoft]

        function centreOf(index: int): point {
            const row = Math.floor(index / columns);
            const column = row % 2 === 0 ? index % columns : columns - 1 - index % columns;
            return Qt.point(verge + (column + 0.5) * across, (row + 0.5) * down);
        }

        function roadTo(last: int): string {
            let road = `M${centreOf(0).x} ${centreOf(0).y}`;
            for (let index = 1; index <= last; ++index) {
                const to = centreOf(index);
                const side = index / columns % 2 === 1 ? 1 : -1;
                const edge = to.x + side * (across / 2 + verge * 0.4 - down / 2);
                road += index % columns === 0 ? `H${edge}A${down / 2} ${down / 2} 0 0 ${side > 0 ? 1 : 0} ${edge} ${to.y}H${to.x}` : `H${to.x}`;
            }
            return road;
        }

        Layout.fillWidth: true
        Layout.fillHeight: true

        Stroke {
            anchors.fill: parent
            outline: land.roadTo(stops.count - 1)
            colour: Colours.theme === "dark" ? Colours.strongLine : Colours.ofDisc(3)
            thickness: Metrics.px(30)
        }
        Stroke {
            anchors.fill: parent
            outline: land.roadTo(stops.count - 1)
            colour: Colours.card
            thickness: Metrics.px(4)
            dashed: true
        }
        Repeater {
            id: stops

            model: root.mode.path

            LevelCard {
                x: Math.round(land.centreOf(index).x - width / 2)
                y: Math.round(land.centreOf(index).y - height / 2)
                width: Math.round(land.across * (Metrics.wide ? 0.8 : 0.86))
                height: Math.round(land.down - Metrics.px(20))
                ground: land.grounds[Math.floor(index / land.columns) % land.grounds.length]
                next: index === root.mode.suggested
                onClicked: root.mode.openLevel(index)
            }
        }
    }
    ControlRow {
        pivot: next

        ActionButton {
            actions: root.mode.actions
            name: "changePlayer"
        }
        NextButton {
            id: next

            actions: root.mode.actions
            name: "suggestedLevel"
        }
    }
}
