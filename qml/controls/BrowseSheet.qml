pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The window's own file dialog, in its own languages and sized for a finger.
Sheet {
    id: root

    property bool saving: false
    property bool wantsFolder: false
    // Saving is about to replace a file, and waits for a second press.
    property bool replacing: false
    property bool missing: false

    signal chosen(url place)

    function begin(filter: string, suggestion: url): void {
        typed.text = browser.begin(filter, suggestion);
        replacing = false;
        missing = false;
        typed.selectAll();
        typed.forceActiveFocus();
    }

    function accept(): void {
        const place = browser.resolve(typed.text, saving);
        const found = browser.find(place);
        if (found === FolderBrowser.Folder && !wantsFolder) {
            browser.enter(typed.text.trim() || ".");
            typed.text = "";
        } else if (found === FolderBrowser.Nothing && !saving) {
            missing = true;
        } else if (found === FolderBrowser.File && saving && !replacing) {
            replacing = true;
        } else {
            close();
            chosen(place);
        }
    }

    width: Metrics.px(1200)
    height: Metrics.px(900)
    closeText: qsTr("Cancel")
    closePolicy: Sheet.CloseOnEscape
    passesKeys: false

    actions: PushButton {
        objectName: "acceptFile"
        highlighted: true
        enabled: root.wantsFolder || typed.text.trim() !== ""
        text: root.replacing ? qsTr("Replace it") : root.saving ? qsTr("Save", "a file") : root.wantsFolder ? qsTr("Use this folder") : qsTr("Open", "a file")
        onClicked: root.accept()
    }

    FolderBrowser {
        id: browser

        onFolderChanged: root.replacing = false
    }

    Row {
        spacing: Metrics.px(8)

        PushButton {
            objectName: "folderUp"
            glyph: "back"
            text: qsTr("Up")
            onClicked: browser.enter("..")
        }
        Repeater {
            model: browser.places

            PushButton {
                required property string name
                required property string path

                text: name === "" ? qsTr("Home", "a folder") : name.slice(0, 14)
                onClicked: browser.enter(path)
            }
        }
    }
    Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        text: browser.folder
        color: Colours.muted
        elide: Text.ElideLeft
    }
    Scroller {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: Metrics.px(4)
        model: browser.entries

        delegate: PushButton {
            id: entry

            required property string name
            required property string path
            required property bool isFolder

            objectName: "entry:" + name
            width: list.width - Metrics.gap
            spoken: name
            enabled: isFolder || !root.wantsFolder
            highlighted: !isFolder && typed.text === name
            onClicked: {
                if (isFolder) {
                    browser.enter(path);
                    return;
                }
                typed.text = name;
                if (!root.saving)
                    root.accept();
            }

            Icon {
                x: Metrics.pad
                anchors.verticalCenter: parent.verticalCenter
                name: entry.isFolder ? "folder" : ""
                colour: Colours.accent
            }
            Words {
                anchors.fill: parent
                anchors.leftMargin: Metrics.px(62)
                anchors.rightMargin: Metrics.pad
                text: entry.name
                color: entry.ink
                elide: Text.ElideMiddle
                Accessible.ignored: true
            }
        }
    }
    Words {
        objectName: "fileNote"
        text: root.replacing ? qsTr("A file of this name is already there.") : root.missing ? qsTr("There is nothing of this name here.") : qsTr("Name, or a whole path")
        color: root.replacing || root.missing ? Colours.warning : Colours.muted
    }
    Field {
        id: typed

        objectName: "fileName"
        Layout.fillWidth: true
        Accessible.name: qsTr("Name, or a whole path")
        onAccepted: root.accept()
        onTextChanged: {
            root.replacing = false;
            root.missing = false;
        }
    }
}
