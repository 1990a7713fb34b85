<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message numerus="yes">
        <source>It is sound: %1 page(s), %2.</source>
        <translation>
            <numerusform>It is sound: %1 page, %2.</numerusform>
            <numerusform>It is sound: %1 pages, %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no move on line(s) %1.</source>
        <translation>
            <numerusform>There is no move on line %1.</numerusform>
            <numerusform>There is no move on lines %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
