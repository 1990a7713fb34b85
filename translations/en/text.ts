<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>%1 ring</numerusform>
            <numerusform>%1 rings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pair(s)</source>
        <translation>
            <numerusform>%1 pair</numerusform>
            <numerusform>%1 pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 disc(s)</source>
        <translation>
            <numerusform>%1 disc</numerusform>
            <numerusform>%1 discs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) (%2)</source>
        <translation>
            <numerusform>%1 move (%2)</numerusform>
            <numerusform>%1 moves (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 year(s) to go at one move a second</source>
        <translation>
            <numerusform>%1 year to go at one move a second</numerusform>
            <numerusform>%1 years to go at one move a second</numerusform>
        </translation>
    </message>
</context>
</TS>
