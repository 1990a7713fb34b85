import QtQuick
import HanoiLab
import HanoiLab.Models

// Drawn on a grid of 24, so that no icon depends on a font.
Stroke {
    property string name

    function outlineOf(icon: string): string {
        switch (icon) {
        case "play": return "M8 5L19 12L8 19Z";
        case "pause": return "M7 5H9V19H7ZM15 5H17V19H15Z";
        case "restart": return "M6 5V19M19 6L10 12L19 18Z";
        case "end": return "M18 5V19M5 6L14 12L5 18Z";
        case "back": return "M15 5L8 12L15 19";
        case "on": return "M9 5L16 12L9 19";
        case "undo": return "M8 5L4 9L8 13M4 9H14A5 5 0 0 1 14 19H9";
        case "redo": return "M16 5L20 9L16 13M20 9H10A5 5 0 0 0 10 19H15";
        case "hint": return "M9 17C9 14 6 13 6 9A6 6 0 0 1 18 9C18 13 15 14 15 17ZM10 21H14";
        case "minus": return "M5 12H19";
        case "plus": return "M5 12H19M12 5V19";
        case "zoom": return "M3 10A7 7 0 0 0 17 10A7 7 0 0 0 3 10M15 15L21 21M7 10H13M10 7V13";
        case "menu": return "M4 6H20M4 12H20M4 18H20";
        case "more": return "M4 12a1 1 0 1 0 2 0a1 1 0 1 0 -2 0M11 12a1 1 0 1 0 2 0a1 1 0 1 0 -2 0M18 12a1 1 0 1 0 2 0a1 1 0 1 0 -2 0";
        case "keys": return "M2 6H22V18H2ZM6 10H6.5M10 10H10.5M14 10H14.5M18 10H18.5M8 14.5H16";
        case "down": return "M7 10L12 15L17 10";
        case "enlarge": return "M14 3H21V10M21 3L14 10M10 21H3V14M3 21L10 14";
        case "shrink": return "M14 3V10H21M21 3L14 10M10 21V14H3M3 21L10 14";
        case "print": return "M7 8V3H17V8M7 17H3V8H21V17H17M7 13H17V21H7Z";
        case "folder": return "M3 6H9L11 8.5H21V19H3Z";
        case "close": return "M6 6L18 18M18 6L6 18";
        case "tick": return "M5 13L10 18L19 7";
        case "alert": return "M12 4V14M12 19V19.5";
        case "erase": return "M9 5H21V19H9L3 12ZM12 9L17 15M17 9L12 15";
        case "present": return "M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15";
        case "leave": return "M9 4V9H4M20 9H15V4M15 20V15H20M4 15H9V20";
        case "swap": return "M16 4L20 8L16 12M20 8H5M8 12L4 16L8 20M4 16H19";
        case "right": return "M3 12H21M15 6L21 12L15 18";
        case "left": return "M3 12H21M9 6L3 12L9 18";
        case "up": return "M7 14L12 9L17 14";
        case "edit": return "M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5";
        case "copy": return "M9 9H20V20H9ZM5 15H4V4H15V5";
        case "bin": return "M4 7H20M9 7V4H15V7M6 7L7 20H17L18 7M10.5 11V16M13.5 11V16";
        case "picture": return "M3 5H21V19H3ZM3 16L9 10L15 16L17.5 13.5L21 17M16 9H16.3";
        case "grip": return "M9 6H9.3M15 6H15.3M9 12H9.3M15 12H15.3M9 18H9.3M15 18H15.3";
        case "sum": return "M9 4L7 20M17 4L15 20M4.5 9H20.5M3.5 15H19.5";
        case "clock": return "M3 12A9 9 0 0 0 21 12A9 9 0 0 0 3 12M12 7V12L15.5 14.5";
        case "pawn": return "M9 6A3 3 0 0 0 15 6A3 3 0 0 0 9 6M11 10H13L16 21H8Z";
        case "flag": return "M6 21V4H19L16 8.5L19 13H6";
        }
        return "";
    }

    implicitWidth: Metrics.px(32)
    implicitHeight: width
    outline: outlineOf(name)
    view: Qt.rect(0, 0, 24, 24)
    colour: Colours.ink
    thickness: 2.3
    filled: name === "play" || name === "pause" || name === "restart" || name === "end"
}
