import QtQuick
import HanoiLab

FileQuestion {
    id: root

    onAsked: (saving, wantsFolder, suggestion) => {
        sheet.saving = saving;
        sheet.wantsFolder = wantsFolder;
        sheet.open();
        sheet.begin(filter, suggestion);
    }

    BrowseSheet {
        id: sheet

        heading: root.title
        onChosen: place => root.chosen(place)
    }
}
