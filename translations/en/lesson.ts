<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message numerus="yes">
        <source>%1 takes %2 argument(s).</source>
        <translation>
            <numerusform>%1 takes %2 argument.</numerusform>
            <numerusform>%1 takes %2 arguments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is %1 character(s) too long.</source>
        <translation>
            <numerusform>This is %1 character too long.</numerusform>
            <numerusform>This is %1 characters too long.</numerusform>
        </translation>
    </message>
</context>
</TS>
