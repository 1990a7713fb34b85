import QtQuick
import HanoiLab
import HanoiLab.Models

// What the two kinds of board have in common.
Item {
    required property Board board
    // A small still picture, without names or numbers.
    property bool picture: false

    signal keyPressed(KeyPress event)
}
