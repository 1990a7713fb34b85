pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Sheet {
    id: root

    required property Workspace workspace

    component Kind: Choice {
        required property string kind

        objectName: kind + "Export"
        highlighted: exporter.kind === kind
        onClicked: exporter.kind = kind
    }

    component Format: Choice {
        required property string format

        objectName: format
        text: format.toUpperCase()
        highlighted: exporter.format === format
        onClicked: exporter.format = format
    }

    component Caption: Words {
        color: Colours.muted
        font.pixelSize: Metrics.small
        font.bold: true
    }

    heading: qsTr("Print and save", "title")
    onAboutToShow: exporter.forgetOutcome()

    ExportModel {
        id: exporter

        objectName: "exporter"
        workspace: root.workspace
    }
    FileChooser {
        id: chooser

        title: qsTr("Save for printing")
        filter: exporter.format.toUpperCase() + " (*." + exporter.format + ")"
        onChosen: place => exporter.save(place)
    }

    Caption {
        text: qsTr("A picture or a sheet of this puzzle", "title")
    }
    ButtonGroupRow {
        Kind {
            kind: "board"
            text: qsTr("The board")
        }
        Kind {
            kind: "tree"
            text: qsTr("The tree")
        }
        Kind {
            kind: "steps"
            text: qsTr("Every step")
        }
        Kind {
            kind: "worksheet"
            text: qsTr("Worksheet")
        }
    }
    RowLayout {
        spacing: Metrics.gap

        ButtonGroupRow {
            Format {
                format: "pdf"
            }
            Format {
                format: "png"
            }
            Format {
                format: "svg"
            }
        }
        PushButton {
            objectName: "export"
            text: exporter.percent < 0 ? qsTr("Save as…") : qsTr("Stop")
            highlighted: true
            onClicked: {
                if (exporter.percent >= 0)
                    exporter.cancel();
                else if (exporter.prepare())
                    chooser.chooseNewFile(exporter.suggestedFile());
            }
        }
        PushButton {
            objectName: "copyPicture"
            text: qsTr("Copy the picture")
            enabled: exporter.percent < 0
            onClicked: exporter.copy()
        }
    }
    Words {
        objectName: "exportOutcome"
        Layout.fillWidth: true
        Layout.preferredWidth: Metrics.px(1000)
        Layout.minimumHeight: Metrics.px(40)
        text: exporter.percent < 0 ? exporter.outcome : exporter.percent + "%"
        color: exporter.failed ? Colours.warning : Colours.good
        wrapMode: Text.Wrap
    }
    Caption {
        text: qsTr("Your moves in Play", "title")
    }
    AttemptActions {
        workspace: root.workspace
        onUsed: root.close()
    }
}
