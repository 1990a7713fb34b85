<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message numerus="yes">
        <source>%1 move(s) made</source>
        <translation>
            <numerusform>%1 move made</numerusform>
            <numerusform>%1 moves made</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped: line(s) %1.</source>
        <translation>
            <numerusform>Skipped: line %1.</numerusform>
            <numerusform>Skipped: lines %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <comment>primary</comment>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
</context>
</TS>
