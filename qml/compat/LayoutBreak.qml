import QtQuick

// Holds layouts without being one. Qt 6.4 takes layouts nested four deep for a loop, and gives up
// on them.
Item {}
