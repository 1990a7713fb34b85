pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The bottom row: the modes, what this puzzle offers besides, and the choices that always apply.
RowLayout {
    id: root

    required property Workspace workspace
    readonly property SetupModel setup: workspace.setup
    readonly property Desk desk: workspace.desk
    readonly property bool followsPuzzle: workspace.page !== Workspace.Lessons && workspace.page !== Workspace.Build && workspace.page !== Workspace.Check

    signal dialogAsked(int dialog)

    component Mode: Choice {
        required property int page

        highlighted: root.workspace.page === page
        onClicked: root.workspace.page = page
    }

    spacing: Metrics.px(8)

    ButtonGroupRow {
        LessonsButton {
            workspace: root.workspace
        }
        Mode {
            objectName: "watchMode"
            page: Workspace.Watch
            text: qsTr("Watch")
        }
        Mode {
            objectName: "playMode"
            page: Workspace.Play
            text: qsTr("Play")
            highlighted: root.workspace.page === page || root.workspace.page === Workspace.Duel
        }
        Mode {
            objectName: "buildMode"
            page: Workspace.Build
            text: qsTr("Build")
        }
        Mode {
            objectName: "checkMode"
            page: Workspace.Check
            text: qsTr("Check")
        }
    }
    Mode {
        objectName: "compareMode"
        flat: false
        visible: root.followsPuzzle && root.setup.hasMethods
        page: Workspace.Compare
        text: qsTr("Compare")
    }
    Mode {
        objectName: "guideMode"
        flat: false
        visible: root.followsPuzzle && root.desk.board.isRings
        page: Workspace.Guide
        text: qsTr("I am stuck")
    }
    Item {
        Layout.fillWidth: true
    }
    PushButton {
        objectName: "gallery"
        visible: root.followsPuzzle
        text: qsTr("Puzzle")
        onClicked: root.dialogAsked(DialogSet.Gallery)
    }
    ButtonGroupRow {
        visible: root.followsPuzzle

        PushButton {
            objectName: "smaller"
            flat: true
            glyph: "minus"
            spoken: qsTr("One size down")
            enabled: root.setup.size > 0
            onClicked: root.setup.grow(-1)
        }
        PushButton {
            objectName: "size"
            flat: true
            text: root.setup.size
            spoken: root.setup.sizeName + " " + text
            horizontalPadding: 0
            font.bold: true
            font.pixelSize: Metrics.px(30)
            onClicked: root.dialogAsked(DialogSet.Size)
        }
        PushButton {
            objectName: "larger"
            flat: true
            glyph: "plus"
            spoken: qsTr("One size up", "the plus button")
            enabled: root.setup.size < root.setup.largestSize
            onClicked: root.setup.grow(1)
        }
    }
    PushButton {
        readonly property string language: root.workspace.preferences.language

        objectName: "language"
        text: language === "zh" ? "中文" : language === "en" ? "EN" : "中+EN"
        spoken: qsTr("Language") + " " + text
        implicitWidth: Metrics.px(96)
        onClicked: root.workspace.preferences.nextLanguage()
    }
    PushButton {
        objectName: "files"
        visible: root.workspace.page === Workspace.Watch || root.workspace.page === Workspace.Play
        glyph: "print"
        spoken: qsTr("Print and save")
        onClicked: root.dialogAsked(DialogSet.Files)
    }
    PushButton {
        objectName: "options"
        glyph: "options"
        spoken: qsTr("Options")
        onClicked: root.dialogAsked(DialogSet.Options)
    }
    PushButton {
        objectName: "present"
        visible: !root.workspace.presenting
        glyph: "present"
        text: Metrics.wide ? spoken : ""
        spoken: qsTr("Present")
        onClicked: root.workspace.presenting = true
    }
}
