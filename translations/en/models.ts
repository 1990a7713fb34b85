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
        <source>%1 wrong answer(s)</source>
        <translation>
            <numerusform>%1 wrong answer</numerusform>
            <numerusform>%1 wrong answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) too many</source>
        <translation>
            <numerusform>%1 move too many</numerusform>
            <numerusform>%1 moves too many</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hint(s) used</source>
        <comment>a star</comment>
        <translation>
            <numerusform>%1 hint used</numerusform>
            <numerusform>%1 hints used</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Level %1: %2, %3 star(s)</source>
        <translation>
            <numerusform>Level %1: %2, %3 star</numerusform>
            <numerusform>Level %1: %2, %3 stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can you do it in %1 move(s)?</source>
        <translation>
            <numerusform>Can you do it in %1 move?</numerusform>
            <numerusform>Can you do it in %1 moves?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is %1 character(s) too long.</source>
        <translation>
            <numerusform>This is %1 character too long.</numerusform>
            <numerusform>This is %1 characters too long.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your %1 program, of %2 line(s)</source>
        <translation>
            <numerusform>Your %1 program, of %2 line</numerusform>
            <numerusform>Your %1 program, of %2 lines</numerusform>
        </translation>
    </message>
</context>
</TS>
