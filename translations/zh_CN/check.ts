<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Phrase</name>
    <message>
        <source>file</source>
        <comment>column</comment>
        <translation>文件</translation>
    </message>
    <message>
        <source>run</source>
        <comment>column</comment>
        <translation>第几次运行</translation>
    </message>
    <message>
        <source>n</source>
        <comment>column</comment>
        <translation>盘数或环数</translation>
    </message>
    <message>
        <source>verdict</source>
        <comment>column</comment>
        <translation>结论</translation>
    </message>
    <message>
        <source>moves</source>
        <comment>column</comment>
        <translation>步数</translation>
    </message>
    <message>
        <source>minimum</source>
        <comment>column</comment>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>fault move</source>
        <comment>column</comment>
        <translation>出错步号</translation>
    </message>
    <message>
        <source>fault line</source>
        <comment>column</comment>
        <translation>出错行号</translation>
    </message>
    <message>
        <source>reason</source>
        <comment>column</comment>
        <translation>原因</translation>
    </message>
    <message>
        <source>first detour</source>
        <comment>column</comment>
        <translation>首次绕路</translation>
    </message>
    <message>
        <source>diagnosis</source>
        <comment>column</comment>
        <translation>程序错误分析</translation>
    </message>
    <message>
        <source>feedback</source>
        <comment>column</comment>
        <translation>评语</translation>
    </message>
</context>
<context>
    <name>hanoi::Phrase</name>
    <message>
        <source>Each move is a disc and its destination.</source>
        <translation>每一步写的是盘号和要移到的柱子。</translation>
    </message>
    <message>
        <source>The moves are read from printed positions.</source>
        <translation>步骤是根据输出的局面推算的。</translation>
    </message>
    <message>
        <source>Each move names its ring.</source>
        <translation>每一步写的是环的编号。</translation>
    </message>
    <message>
        <source>Each position is a row of bits, ring 1 first.</source>
        <translation>每个局面写成一串 0 和 1，第一位是第 1 环。</translation>
    </message>
    <message>
        <source>Each position is a row of bits, ring 1 last.</source>
        <translation>每个局面写成一串 0 和 1，最后一位是第 1 环。</translation>
    </message>
    <message>
        <source>Each move is two pegs, the source first.</source>
        <translation>每一步先写从哪根柱子移出，再写移到哪根。</translation>
    </message>
    <message>
        <source>Each move is two pegs, the destination first.</source>
        <translation>每一步先写移到哪根柱子，再写从哪根移出。</translation>
    </message>
    <message>
        <source>The largest disc is number %1.</source>
        <translation>最大的圆盘是 %1 号盘。</translation>
    </message>
    <message>
        <source>The smallest disc is number %1.</source>
        <translation>最小的圆盘是 %1 号盘。</translation>
    </message>
    <message>
        <source>Twins share a number.</source>
        <translation>同样大小的两个圆盘编号相同。</translation>
    </message>
    <message>
        <source>Line %1 looks like a move but cannot be read as one: %2</source>
        <translation>第 %1 行像是一个步骤，但无法识别：%2</translation>
    </message>
    <message>
        <source>The position on line %1 is not one move from the one before it.</source>
        <translation>从上一个局面只走一步，走不到第 %1 行的局面。</translation>
    </message>
    <message>
        <source>The pegs are %1.</source>
        <translation>柱子从左到右是 %1。</translation>
    </message>
    <message>
        <source>Line %1 is a move.</source>
        <translation>第 %1 行算作一步。</translation>
    </message>
    <message>
        <source>Line %1 is not a move.</source>
        <translation>第 %1 行不算一步。</translation>
    </message>
    <message>
        <source>&quot;12&quot; seems to mean ring 12 in some places and rings 1 and 2 in others. Write the pair as 1&amp;2.</source>
        <translation>“12”有的地方像是指第 12 环，有的地方又像是指第 1、2 环。两个环一起动，请写成“1、2”。</translation>
    </message>
    <message>
        <source>By line %1 the list has named the pegs %2, but this puzzle has %3. Check that line, or choose a puzzle with more pegs.</source>
        <translation>到第 %1 行，已经出现了 %2 这几根柱子，可本题只有 %3 根。请检查这一行，或改选柱子更多的玩法。</translation>
    </message>
    <message>
        <source>The pegs seem to be called %1, and their order on the board is not known.</source>
        <translation>柱子的名称似乎是 %1，但看不出从左到右的顺序。</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>一份 PDF 文档</translation>
    </message>
    <message>
        <source>a Word or other Office document</source>
        <translation>一份 Word 或其他 Office 文档</translation>
    </message>
    <message>
        <source>a compressed archive</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>a web page or XML</source>
        <translation>网页或 XML 文件</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>文件超过了 %1 MB。</translation>
    </message>
    <message>
        <source>This seems to be a binary file, not text in UTF-8, UTF-16 or GB18030.</source>
        <translation>这似乎是二进制文件，不是 UTF-8、UTF-16 或 GB18030 编码的文本。</translation>
    </message>
    <message>
        <source>The file could not be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>This text can be read in two ways, with different verdicts. (1) %1 Verdict: %2. (2) %3 Verdict: %4.</source>
        <translation>这段文字有两种理解，结论不同。（1）%1结论：%2。（2）%3结论：%4。</translation>
    </message>
    <message>
        <source>The list takes more discs than a board holds. Give the size to have it judged.</source>
        <translation>这些步骤用到的圆盘个数超过了上限。请先指定圆盘个数，再检查。</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>起始柱</translation>
    </message>
    <message>
        <source>the spare</source>
        <translation>辅助柱</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标柱</translation>
    </message>
    <message>
        <source>Your %1 swaps %2 and %3.</source>
        <translation>%1把%2和%3写反了。</translation>
    </message>
    <message>
        <source>Your %1 has all three pegs out of place.</source>
        <translation>%1把三根柱子的位置都写错了。</translation>
    </message>
    <message>
        <source>first call</source>
        <translation>第一次递归调用</translation>
    </message>
    <message>
        <source>second call</source>
        <translation>第二次递归调用</translation>
    </message>
    <message>
        <source>Your move comes before both calls. It belongs between them.</source>
        <translation>移动语句写在了两次递归调用之前，应当写在两次调用之间。</translation>
    </message>
    <message>
        <source>Your move comes after both calls. It belongs between them.</source>
        <translation>移动语句写在了两次递归调用之后，应当写在两次调用之间。</translation>
    </message>
    <message>
        <source>Move %1 (line %2)</source>
        <translation>第 %1 步（第 %2 行）</translation>
    </message>
    <message>
        <source>Right, and in the fewest moves possible: %1.</source>
        <translation>完全正确，而且步数最少：%1。</translation>
    </message>
    <message>
        <source>Right, in %1. No shorter way is known, though that is not proven.</source>
        <translation>完全正确，共 %1。这是目前已知最少的步数，但尚未证明不能更少。</translation>
    </message>
    <message>
        <source>It reaches the goal in %1, where %2 would do.</source>
        <translation>完成了，但用了 %1，其实 %2就够了。</translation>
    </message>
    <message>
        <source>The tower ends on peg %1, not on peg %2.</source>
        <translation>整座塔移到了 %1 柱，而不是 %2 柱。</translation>
    </message>
    <message>
        <source>For that peg it would be optimal.</source>
        <translation>如果目标就是那根柱子，这样走是最优的。</translation>
    </message>
    <message>
        <source>It would not be optimal for that peg either.</source>
        <translation>就算目标是那根柱子，这样走也不是最优的。</translation>
    </message>
    <message>
        <source>Every move is legal, but the list stops short of the goal after %1.</source>
        <translation>每一步都符合规则，但只走了 %1，还没有完成。</translation>
    </message>
    <message>
        <source>The discs are all on the target, but some twins have changed places.</source>
        <translation>圆盘都到了目标柱，但有同样大的两个圆盘上下颠倒了。</translation>
    </message>
    <message>
        <source>Still to go: %1.</source>
        <translation>至少还要 %1。</translation>
    </message>
    <message>
        <source>optimal</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>longer than needed</source>
        <translation>步数偏多</translation>
    </message>
    <message>
        <source>wrong peg</source>
        <translation>移错柱子</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>illegal</source>
        <translation>违反规则</translation>
    </message>
    <message>
        <source>wrong disc numbers</source>
        <translation>盘号有误</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法识别</translation>
    </message>
    <message>
        <source>%1 names disc %2, but the disc that moves is %3.</source>
        <translation>%1写的是 %2 号盘，实际移动的却是 %3 号盘。</translation>
    </message>
    <message>
        <source>%1 breaks the rules.</source>
        <translation>%1违反了规则。</translation>
    </message>
    <message>
        <source>There is no disc %1.</source>
        <translation>没有 %1 号盘。</translation>
    </message>
    <message>
        <source>Disc %1 is not on top: disc %2 is.</source>
        <translation>%1 号盘不在最上面，最上面的是 %2 号盘。</translation>
    </message>
    <message>
        <source>%1 comes after the goal was reached.</source>
        <translation>%1是多余的，在这之前就已经完成了。</translation>
    </message>
    <message>
        <source>%1, %2, is the first detour: %3 would have been shorter.</source>
        <translation>从%1开始绕路：这一步走的是“%2”，改走“%3”更省步数。</translation>
    </message>
    <message>
        <source>At this size the first detour cannot be worked out.</source>
        <translation>圆盘太多，算不出是从哪一步开始绕路的。</translation>
    </message>
    <message>
        <source>There is not enough memory to read this file.</source>
        <translation>内存不足，无法读取这个文件。</translation>
    </message>
    <message>
        <source>Each move takes a disc one peg to the left or right, and round from the last peg to the first.</source>
        <translation>每一步把一个圆盘移到左边或右边相邻的柱子上，首尾两根也算相邻。</translation>
    </message>
    <message>
        <source>Hints used: %1.</source>
        <translation>用了 %1 次提示。</translation>
    </message>
    <message>
        <source>This attempt covers only part of the puzzle.</source>
        <translation>这次只练习了整道题中的一段。</translation>
    </message>
    <message>
        <source>Saved by %1.</source>
        <translation>姓名：%1。</translation>
    </message>
    <message>
        <source>At this size the fewest moves from the middle of the puzzle are not known, so there is no verdict.</source>
        <translation>圆盘太多，算不出从中途开始最少要几步，所以无法评判。</translation>
    </message>
    <message>
        <source>This is a saved attempt, with a puzzle of its own. Undone moves do not count.</source>
        <translation>这是一份保存的练习，按其中记录的题目评判；撤销的步骤不计入步数。</translation>
    </message>
    <message>
        <source>Allowed here: %1.</source>
        <translation>此时可以走：%1。</translation>
    </message>
    <message>
        <source>Best: %1.</source>
        <translation>最优走法：%1。</translation>
    </message>
    <message>
        <source>This is the start. Step through the list, or tap one of its lines.</source>
        <translation>这是起点。可以一步一步回放，也可以点任意一行直接跳过去。</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>That reaches the goal.</source>
        <translation>到这一步就完成了。</translation>
    </message>
    <message>
        <source>The list ends here.</source>
        <translation>后面没有步骤了。</translation>
    </message>
    <message>
        <source>This seems to be %1, not a move list. Save what the program prints as plain text.</source>
        <translation>这似乎是%1，不是移动步骤。请把程序的输出保存为纯文本。</translation>
    </message>
    <message>
        <source>The disc that the line names is not on top.</source>
        <translation>这一行要移的圆盘不在最上面。</translation>
    </message>
    <message>
        <source>No list of moves was found in this text. Is the right puzzle chosen?</source>
        <translation>这段文字里没有找到移动步骤。玩法选对了吗？</translation>
    </message>
    <message>
        <source>%1 was handed in by a student, so choose another name.</source>
        <translation>%1 是学生交的作业，不能覆盖，请换一个文件名。</translation>
    </message>
    <message>
        <source>Move %1 is a detour.</source>
        <translation>第 %1 步绕路了。</translation>
    </message>
    <message>
        <source>Moves %1–%2 are a detour.</source>
        <translation>第 %1～%2 步绕路了。</translation>
    </message>
    <message>
        <source>For another puzzle this list is optimal: %1, with %2.</source>
        <translation>如果题目是%1（%2），这些步骤就是最优的。</translation>
    </message>
    <message>
        <source>Nothing in the text says which peg is the source, and if it comes first, the first move is illegal. Put an arrow between the pegs, or correct the reading.</source>
        <translation>看不出哪根是起始柱；如果写在前面的是起始柱，第一步就违反规则。请在两根柱子之间加上箭头，或者调整识别方式。</translation>
    </message>
    <message>
        <source>The text gives the total as %1, but the list has %2.</source>
        <translation>文中写的总步数是 %1，实际列出的却是 %2。</translation>
    </message>
    <message>
        <source>The step numbers on line %1 do not follow each other. If the moves are in columns, write them in one.</source>
        <translation>第 %1 行的步骤序号不连续。如果步骤是分栏写的，请改成一栏。</translation>
    </message>
    <message>
        <source>Every pair is named in the wrong order, so the flag is taken the wrong way round. When it is on, the disc with the even number is on top.</source>
        <translation>每一对圆盘的盘号都输出反了，说明标志的真假用反了。标志为真时，偶数号的圆盘在上面。</translation>
    </message>
    <message>
        <source>Every pair is named in the same order, so the flag has no effect. When it is on, the disc with the even number is on top.</source>
        <translation>每一对圆盘的盘号总按同一个顺序输出，说明标志没有起作用。标志为真时，偶数号的圆盘在上面。</translation>
    </message>
    <message>
        <source>The bottom pair is reversed by then, so it should be on.</source>
        <translation>这时最下面的一对已经上下颠倒，标志应当为真。</translation>
    </message>
    <message>
        <source>The bottom pair is in order then, so it should be off.</source>
        <translation>这时最下面的一对没有颠倒，标志应当为假。</translation>
    </message>
    <message>
        <source>Pass %1 of the four that move the smaller pairs has the wrong flag.</source>
        <translation>上面的小盘一共要搬四趟，第 %1 趟的标志传错了。</translation>
    </message>
    <message>
        <source>Inside a pass, your first recursive call gives the wrong flag.</source>
        <translation>在“搬一趟”的函数里，第一次递归调用的标志传错了。</translation>
    </message>
    <message>
        <source>Inside a pass, your second recursive call gives the wrong flag.</source>
        <translation>在“搬一趟”的函数里，第二次递归调用的标志传错了。</translation>
    </message>
    <message>
        <source>a wrong flag</source>
        <translation>标志有误</translation>
    </message>
    <message>
        <source>top call</source>
        <translation>最外层调用</translation>
    </message>
    <message>
        <source>base case</source>
        <translation>终止条件</translation>
    </message>
    <message>
        <source>move</source>
        <comment>the line of a program that prints one</comment>
        <translation>移动语句</translation>
    </message>
    <message>
        <source>too early</source>
        <translation>位置太靠前</translation>
    </message>
    <message>
        <source>too late</source>
        <translation>位置太靠后</translation>
    </message>
    <message>
        <source>It should take the n − 1 smaller discs from %1 to %2.</source>
        <translation>这次调用应当把上面的 n − 1 个圆盘从%1移到%2。</translation>
    </message>
    <message>
        <source>wrong pegs</source>
        <translation>柱子写错</translation>
    </message>
    <message>
        <source>a fixed peg</source>
        <translation>柱子写成了常量</translation>
    </message>
    <message>
        <source>a peg passed twice</source>
        <translation>同一根柱传了两次</translation>
    </message>
    <message>
        <source>Your top call passes peg %1 more than once. It needs all three.</source>
        <translation>最外层调用重复传入了 %1 柱，三根柱应当各传一次。</translation>
    </message>
    <message>
        <source>The moves are for a tower from %1 to %2, not from %3 to %4. If that was not meant, check the order of the pegs in your top call.</source>
        <translation>这些步骤是把塔从 %1 移到 %2，题目要求的是从 %3 移到 %4。如果不是有意这样做，请检查最外层调用中实参的顺序。</translation>
    </message>
    <message>
        <source>a move made twice</source>
        <translation>重复移动</translation>
    </message>
    <message>
        <source>Each move of the smallest disc is printed twice. Check that your base case returns after its move.</source>
        <translation>最小的圆盘每一步都输出了两遍。请检查终止条件里输出之后有没有 return。</translation>
    </message>
    <message>
        <source>a move too many</source>
        <translation>多移了一步</translation>
    </message>
    <message>
        <source>Your base case prints a move when n is 0 and there is no disc to move. It should move a disc when n is 1, or do nothing when n is 0.</source>
        <translation>n 为 0 时已经没有圆盘，终止条件里却还输出了一步。应当在 n 为 1 时移动圆盘，或者在 n 为 0 时直接返回。</translation>
    </message>
    <message>
        <source>moves left out</source>
        <translation>漏了移动</translation>
    </message>
    <message>
        <source>Your base case ends the recursion with a disc left unmoved. It should move a disc when n is 1, or do nothing when n is 0.</source>
        <translation>还有圆盘没有移动，终止条件就让递归返回了。应当在 n 为 1 时移动圆盘，或者在 n 为 0 时直接返回。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>漏写</translation>
    </message>
    <message>
        <source>Only your base case prints a move. Between the two calls, disc n must go from the source to the target.</source>
        <translation>只有终止条件里输出了移动。两次递归调用之间，还要把 n 号盘从起始柱移到目标柱。</translation>
    </message>
    <message>
        <source>If it does, then neither of your calls changes the order of the pegs.</source>
        <translation>如果输出的确实是变量，那就是两次递归调用都没有调换柱子的顺序。</translation>
    </message>
    <message>
        <source>Your %1 prints %2 and %3 every time. Check that it prints the values of the source and the target, and not fixed text.</source>
        <translation>%1每次输出的都是 %2 和 %3。请检查是不是把柱名写成了固定的文字：应当输出起始柱、目标柱这两个参数的值。</translation>
    </message>
    <message>
        <source>Your %1 always prints %2 where it should print the value of %3.</source>
        <translation>%1在应当输出%3的地方，总是输出 %2。</translation>
    </message>
    <message>
        <source>Your %1 goes from %2 to %3. It should go from the source to the target.</source>
        <translation>%1输出的是从%2到%3，应当是从起始柱到目标柱。</translation>
    </message>
    <message>
        <source>wrong disc number</source>
        <translation>盘号写错</translation>
    </message>
    <message>
        <source>Your %1 prints the right pegs with the wrong disc. It moves disc n.</source>
        <translation>%1输出的柱子是对的，盘号不对：这里移动的是 n 号盘。</translation>
    </message>
    <message>
        <source>wrong size</source>
        <translation>圆盘个数写错</translation>
    </message>
    <message>
        <source>Your %1 is missing, or moves no disc.</source>
        <translation>%1漏写了，或者没有移动任何圆盘。</translation>
    </message>
    <message>
        <source>Your %1 is for n − 2 discs.</source>
        <translation>%1把圆盘个数写成了 n − 2。</translation>
    </message>
    <message>
        <source>Your %1 moves only one disc.</source>
        <translation>%1只移动了一个圆盘。</translation>
    </message>
    <message>
        <source>Your %1 does not make n smaller, so it never ends.</source>
        <translation>%1没有把 n 减小，递归停不下来。</translation>
    </message>
    <message>
        <source>Your %1 always passes peg %2 where it should pass %3.</source>
        <translation>%1在应当传入%3的位置，总是传入 %2 柱。</translation>
    </message>
    <message>
        <source>Your %1 passes the same pegs at every depth.</source>
        <translation>%1在每一层传入的都是固定的柱子。</translation>
    </message>
    <message>
        <source>Your %1 passes %2 more than once.</source>
        <translation>%1重复传入了%2。</translation>
    </message>
    <message>
        <source>the two calls exchanged</source>
        <translation>两次递归调用写反了</translation>
    </message>
    <message>
        <source>Your two calls have changed places. The smaller discs go to the spare before the move, and on to the target after it.</source>
        <translation>两次递归调用的先后写反了。应当先把上面的小盘移到辅助柱，移完最大的圆盘，再把它们移到目标柱。</translation>
    </message>
    <message>
        <source>The mistake is in your %1.</source>
        <translation>问题出在%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of a program, and its flaw</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>two flaws</comment>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>The program crashed: %1</source>
        <translation>程序出错退出了：%1</translation>
    </message>
    <message>
        <source>The program crashed at line %2 of its code: %1</source>
        <translation>程序运行到代码第 %2 行时出错了：%1</translation>
    </message>
    <message>
        <source>The program crashed because its recursion never stops. Check its base case.</source>
        <translation>递归一直停不下来，程序崩溃了。请检查终止条件。</translation>
    </message>
    <message>
        <source>Move %1 breaks the rules.</source>
        <translation>第 %1 步违反了规则。</translation>
    </message>
    <message>
        <source>It is optimal for another puzzle: %1.</source>
        <translation>按另一种玩法（%1）来看，这是最优解。</translation>
    </message>
    <message>
        <source>Every move is legal, but a disc has the wrong number.</source>
        <translation>每一步都符合规则，但圆盘编号写错了。</translation>
    </message>
    <message>
        <source>It reaches the goal in more moves than are needed.</source>
        <translation>完成了，但步数不是最少。</translation>
    </message>
    <message>
        <source>Every move is legal, but the list stops short of the goal.</source>
        <translation>每一步都符合规则，但还没有完成。</translation>
    </message>
    <message>
        <source>%1 of %2 lists end on peg %3. Was that the goal?</source>
        <translation>%2 份作业中有 %1 份移到了 %3 柱。题目要求的就是 %3 柱吗？</translation>
    </message>
    <message>
        <source>%1 of %2 lists are optimal for another puzzle: %3. Was that the task?</source>
        <translation>%2 份作业中有 %1 份是“%3”的最优解。布置的是这道题吗？</translation>
    </message>
    <message>
        <source>It could not be opened: %1</source>
        <translation>无法打开：%1</translation>
    </message>
    <message>
        <source>The folder is empty.</source>
        <translation>文件夹是空的。</translation>
    </message>
    <message>
        <source>This is a broken link. Ask for the file that it stands for.</source>
        <translation>这是一个失效的链接，请让学生重新交原文件。</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>这是管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>This is a link to a folder whose files are already listed.</source>
        <translation>这是指向某个文件夹的链接，其中的文件已经列出。</translation>
    </message>
    <message>
        <source>%1 is not an earlier table of marks, so it was left as it is. Choose another name for the marks.</source>
        <translation>%1 不是以前导出的成绩表，没有覆盖它。请给成绩表换一个文件名。</translation>
    </message>
    <message>
        <source>%1 has a column of your own, %2, so it was left as it is. Choose another name for the marks.</source>
        <translation>%1 里有你自己添加的一列%2，没有覆盖它。请给成绩表换一个文件名。</translation>
    </message>
    <message>
        <source>The text itself gives the size as %1.</source>
        <translation>个数按文本里写的 %1 来算。</translation>
    </message>
    <message>
        <source>Line %1 may or may not be a move, and the verdict hangs on it: %2</source>
        <translation>第 %1 行可能是一个步骤，也可能不是，而结论取决于它：%2</translation>
    </message>
    <message>
        <source>A sentence mentions size %1, but the list is as long as a solution of size %2. Give the size.</source>
        <translation>文本里有一句话提到的个数是 %1，但步数正好是个数为 %2 时的解法。请先指定个数，再检查。</translation>
    </message>
    <message>
        <source>These four moves may be solutions for one disc and two, or one wrong run for three. Give the size, or leave a line between the runs.</source>
        <translation>这四步可能分别是一个圆盘和两个圆盘的解法，也可能是三个圆盘的一次错误运行。请指定圆盘个数，或在两次运行之间空一行。</translation>
    </message>
    <message>
        <source>Line %1 shows only one peg, and is illegal as a disc and its destination: %2 Print both pegs. If the words look garbled, have the program itself write a UTF-8 file.</source>
        <translation>第 %1 行只看得出一根柱子，按“圆盘和目标柱”来读则不合规则：%2 请把两根柱子都打印出来。如果文字是乱码，请让程序直接写出 UTF-8 文件。</translation>
    </message>
    <message>
        <source>Several moves go from a number to itself, so one of the two may be a disc. Print the pegs as letters.</source>
        <translation>有好几步是从一个数字移到它自己，所以其中一个数字可能是圆盘。请用字母表示柱子。</translation>
    </message>
</context>
</TS>
