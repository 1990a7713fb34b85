import QtQuick
import HanoiLab
import HanoiLab.Models

Timeline {
    required property TransportModel transport

    objectName: "timeline"
    fraction: transport.fraction
    stepSize: transport.step
    number: transport.move
    marks: transport.stages
    beads: transport.beads
    onScrubbed: fraction => transport.scrub(fraction)
}
