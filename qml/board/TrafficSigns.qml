import QtQuick
import HanoiLab
import HanoiLab.Models

// The directions that a restricted rule leaves open from one peg, drawn beside its name.
Item {
    id: root

    required property rect column
    required property bool goesRight
    required property bool returns
    required property bool wrapsRound
    property real lane: 0

    Icon {
        visible: root.goesRight
        x: root.column.x + root.column.width - width / 2
        y: (root.height - root.lane - height) / 2
        width: Math.min(Metrics.px(46), root.height - root.lane)
        height: width
        name: root.returns ? "both" : "right"
        colour: Colours.good
    }
    Stroke {
        readonly property real from: root.column.x + root.column.width / 2
        readonly property real to: root.column.width / 2
        readonly property real high: root.height - root.lane * 0.9
        readonly property real low: root.height - 2
        readonly property real head: root.lane * 0.35

        anchors.fill: parent
        outline: !root.wrapsRound ? "" : `M${from} ${high}V${low}H${to}V${high}m${-head} ${head}l${head} ${-head}l${head} ${head}`
        colour: Colours.good
        thickness: Math.max(2, root.lane * 0.16)
    }
}
