<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message>
        <source>count the method&apos;s moves; -n goes up to 10,000 between whole towers</source>
        <translation>计算这种解法的步数；起点和目标都是整座塔时，-n 最大可取 10000</translation>
    </message>
    <message>
        <source>Distance to the goal: %1</source>
        <translation>距目标的步数：%1</translation>
    </message>
    <message>
        <source>Distance to the goal: at most %1</source>
        <translation>距目标的步数：不超过 %1</translation>
    </message>
    <message>
        <source>A best move: %1</source>
        <translation>最优走法：%1</translation>
    </message>
    <message>
        <source>The method&apos;s move: %1</source>
        <translation>参考解法的下一步：%1</translation>
    </message>
    <message>
        <source>show the distance to the goal and every best move</source>
        <translation>给出距目标的步数，以及下一步的所有最优走法</translation>
    </message>
    <message>
        <source>Usage: hanoilab-cli COMMAND [FLAGS]</source>
        <translation>用法：hanoilab-cli 命令 [选项]</translation>
    </message>
    <message>
        <source>%1 does not take %2. Its own flags are %3.</source>
        <translation>%1 不支持 %2。这个命令的专用选项有：%3。</translation>
    </message>
    <message>
        <source>The form is: hanoilab-cli %1 [FLAGS]</source>
        <translation>正确的写法是：hanoilab-cli %1 [选项]</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>%1 is one argument too many.</source>
        <translation>多了一个参数%1。</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>没有给出命令。</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>没有%1这个命令。</translation>
    </message>
    <message>
        <source>The commands are %1.</source>
        <translation>可用的命令：%1。</translation>
    </message>
    <message>
        <source>print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>无法写出结果：%1</translation>
    </message>
    <message>
        <source>long or short</source>
        <translation>long 或 short</translation>
    </message>
    <message>
        <source>0 or a larger whole number</source>
        <translation>0 或正整数</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>Stopped early. Total: %1</source>
        <translation>已提前停止。全程共 %1</translation>
    </message>
    <message>
        <source>print the moves, then the total</source>
        <translation>逐步输出走法，最后给出总步数</translation>
    </message>
    <message>
        <source>stop after N moves</source>
        <translation>输出 N 步后停止</translation>
    </message>
    <message>
        <source>long, or short for bare moves such as 1 A C</source>
        <translation>long 为完整格式；short 为简写，如 1 A C</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Move 0: the start</source>
        <translation>第 0 步：起点</translation>
    </message>
    <message>
        <source>Position: %1</source>
        <translation>局面：%1</translation>
    </message>
    <message>
        <source>Without trailing zeros: %1</source>
        <translation>去掉末尾的 0：%1</translation>
    </message>
    <message>
        <source>show move K and the position after it</source>
        <translation>给出第 K 步及走完后的局面</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1，第 %2 次运行</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Optimal: %1 of %2.</source>
        <translation>共 %2 份，其中 %1 份最优。</translation>
    </message>
    <message>
        <source>The same mistake %1 times: %2</source>
        <translation>有 %1 份犯了同样的错误：%2</translation>
    </message>
    <message>
        <source>%1 different names with commas between them</source>
        <translation>用逗号隔开的 %1 个不同的名字</translation>
    </message>
    <message>
        <source>There are no files to check in %1.</source>
        <translation>%1 里没有可检查的文件。</translation>
    </message>
    <message>
        <source>judge move lists: files, folders, or - for standard input</source>
        <translation>检查移动步骤：文件、文件夹，或用 - 表示标准输入</translation>
    </message>
    <message>
        <source>write the marks as a table for Excel</source>
        <translation>把成绩写成 Excel 可以打开的表格</translation>
    </message>
    <message>
        <source>the list&apos;s own names for the pegs, in order, as in red,green,blue</source>
        <translation>按从左到右的顺序给出步骤中的柱子名称，如 red,green,blue</translation>
    </message>
    <message>
        <source>%1 other lines</source>
        <translation>另外 %1 行</translation>
    </message>
    <message>
        <source>letters (ABC) or circled (①②③)</source>
        <translation>letters（ABC）或 circled（①②③）</translation>
    </message>
    <message>
        <source>export needs -o and the name of a .pdf, .svg or .png file.</source>
        <translation>export 需要用 -o 给出 .pdf、.svg 或 .png 文件名。</translation>
    </message>
    <message>
        <source>draw %1; also takes --lang both</source>
        <translation>导出 %1；也可用 --lang both</translation>
    </message>
    <message>
        <source>the .pdf, .svg or .png file to write</source>
        <translation>要写入的 .pdf、.svg 或 .png 文件</translation>
    </message>
    <message>
        <source>draw rings as beads</source>
        <translation>用珠子表示环</translation>
    </message>
    <message>
        <source>--step is only for board, tree and map.</source>
        <translation>--step 只用于 board、tree 和 map。</translation>
    </message>
    <message>
        <source>the board, the tree or the map after move K</source>
        <translation>导出走完第 K 步时的局面、递归树或局面地图</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message numerus="yes">
        <source>It is sound: %1 page(s), %2.</source>
        <translation>
            <numerusform>没有发现错误：共 %1 页，%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>check a lesson, and list every fault</source>
        <translation>检查课程文件，列出所有错误</translation>
    </message>
    <message>
        <source>also write a copy of it, in UTF-8</source>
        <translation>同时另存一份 UTF-8 副本</translation>
    </message>
    <message>
        <source>board, tree, map, steps, worksheet, cutouts, pupil-sheet or lesson-plan</source>
        <translation>board、tree、map、steps、worksheet、cutouts、pupil-sheet 或 lesson-plan</translation>
    </message>
    <message>
        <source>cpp, python or words</source>
        <translation>cpp、python 或 words</translation>
    </message>
    <message>
        <source>%1 does not take %2: the lesson chooses its own puzzles.</source>
        <translation>%1 不能加 %2：用哪些题目由课程决定。</translation>
    </message>
    <message>
        <source>%1 needs --lesson and a lesson&apos;s file, or one of: %2.</source>
        <translation>%1 需要用 --lesson 指定课程文件，或下列课程之一：%2。</translation>
    </message>
    <message>
        <source>--lesson and --code are only for pupil-sheet and lesson-plan.</source>
        <translation>--lesson 和 --code 只能用于 pupil-sheet 和 lesson-plan。</translation>
    </message>
    <message>
        <source>--primary is only for worksheet.</source>
        <translation>--primary 只能用于 worksheet。</translation>
    </message>
    <message>
        <source>The primary worksheet always names its pegs ①②③.</source>
        <translation>小学学习单的柱子固定用 ①②③ 表示。</translation>
    </message>
    <message>
        <source>--beads is only for the rings.</source>
        <translation>--beads 只能用于九连环。</translation>
    </message>
    <message>
        <source>This sheet needs a whole tower that goes to another peg.</source>
        <translation>起点和目标必须都是整座塔，而且不在同一根柱子上。</translation>
    </message>
    <message>
        <source>a primary worksheet, with its answers in NAME-answers beside it</source>
        <translation>小学学习单，答案另存为同一文件夹中的“文件名-answers”</translation>
    </message>
    <message>
        <source>the lesson of a pupil-sheet or a lesson-plan</source>
        <translation>为哪一课导出学习单（pupil-sheet）或教案（lesson-plan）</translation>
    </message>
    <message>
        <source>a lesson&apos;s listings: %1</source>
        <translation>课程中代码的形式：%1</translation>
    </message>
    <message>
        <source>If so, check them again with %1.</source>
        <translation>如果是，请加上 %1 重新检查。</translation>
    </message>
    <message>
        <source>%1  (line %2)</source>
        <translation>%1（第 %2 行）</translation>
    </message>
    <message>
        <source>run a Python, C or C++ program with your own rights, and trace and judge it</source>
        <translation>以你的权限运行 Python、C 或 C++ 程序，并跟踪和判定</translation>
    </message>
    <message>
        <source>what the program reads, with {n} for the size; the size alone if left out</source>
        <translation>程序读入的内容，用 {n} 代表规模；省略时只给规模</translation>
    </message>
    <message numerus="yes">
        <source>There is no move on line(s) %1.</source>
        <translation>
            <numerusform>不含步骤的行号：%1。</numerusform>
        </translation>
    </message>
</context>
</TS>
