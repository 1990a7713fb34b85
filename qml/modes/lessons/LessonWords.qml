import QtQuick
import HanoiLab

// What the back row has to read.
Words {
    font.pixelSize: Metrics.large
    lineHeight: 0.84
    wrapMode: Text.Wrap
    horizontalAlignment: Text.AlignHCenter
}
