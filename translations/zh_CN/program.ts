<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message>
        <source>The marked call was not given %1 as its spare peg.</source>
        <translation>标出的那次调用得到的辅助柱应当是 %1。</translation>
    </message>
    <message>
        <source>The marked call was given %1, where %2 was needed.</source>
        <translation>标出的那次调用，接到的任务是 %1，应该是 %2。</translation>
    </message>
    <message>
        <source>the call that starts the recursion</source>
        <translation>最外层的调用</translation>
    </message>
    <message>
        <source>the base case</source>
        <comment>a part of a program</comment>
        <translation>终止条件</translation>
    </message>
    <message>
        <source>the first recursive call</source>
        <comment>a part of a program</comment>
        <translation>第一次递归调用</translation>
    </message>
    <message>
        <source>the second recursive call</source>
        <comment>a part of a program</comment>
        <translation>第二次递归调用</translation>
    </message>
    <message>
        <source>the move</source>
        <comment>a part of a program</comment>
        <translation>移动圆盘的语句</translation>
    </message>
    <message>
        <source>the order of the move and the two calls</source>
        <translation>移动和两次调用的先后顺序</translation>
    </message>
    <message>
        <source>the flag</source>
        <comment>a part of a program</comment>
        <translation>标志</translation>
    </message>
    <message>
        <source>The marked call was given n = %1, where %2 was needed.</source>
        <translation>标出的那次调用，传入的是 n = %1，应该是 %2。</translation>
    </message>
    <message>
        <source>The marked call was told that its bottom pair is in order, but it is reversed.</source>
        <translation>标志告诉标出的那次调用，最底下一对没有颠倒，其实它颠倒了。</translation>
    </message>
    <message>
        <source>The marked call was told that its bottom pair is reversed, but it is in order.</source>
        <translation>标志告诉标出的那次调用，最底下一对颠倒了，其实它没有颠倒。</translation>
    </message>
    <message>
        <source>The marked call prints its pair in the other order than its flag asks for.</source>
        <translation>标出的那次调用输出这一对圆盘的顺序，和标志要求的相反。</translation>
    </message>
    <message>
        <source>The marked call printed %1, where it had to move a disc %2.</source>
        <translation>标出的那次调用输出了 %1，而应当移动的是 %2。</translation>
    </message>
    <message>
        <source>The marked call names disc %1, where disc %2 moves.</source>
        <translation>标出的那次调用写的是 %1 号盘，实际移动的是 %2 号盘。</translation>
    </message>
    <message>
        <source>The marked call moves disc %1 too early.</source>
        <translation>标出的那次调用把 %1 号盘移早了。</translation>
    </message>
    <message>
        <source>The marked call leaves disc %1 until too late.</source>
        <translation>标出的那次调用把 %1 号盘移晚了。</translation>
    </message>
    <message>
        <source>The marked call leaves a step out.</source>
        <translation>标出的那次调用漏了一步。</translation>
    </message>
    <message>
        <source>The marked call takes one step too many.</source>
        <translation>标出的那次调用多做了一步。</translation>
    </message>
    <message>
        <source>The marked call has %1 to move, but is taken for the base case.</source>
        <translation>标出的那次调用要移动 %1，却被当成了终止条件。</translation>
    </message>
    <message>
        <source>The base case returns without moving its disc.</source>
        <translation>满足终止条件时，还有一个圆盘没移就返回了。</translation>
    </message>
    <message>
        <source>The marked call moves a disc, though n is 0.</source>
        <translation>n 已经是 0，标出的那次调用却还移动了圆盘。</translation>
    </message>
    <message>
        <source>The base case does not return, so the call goes on.</source>
        <translation>满足终止条件后没有返回，程序又往下执行了。</translation>
    </message>
    <message>
        <source>Nothing stops the recursion: even a call with no discs makes another.</source>
        <translation>递归停不下来：已经没有圆盘了，还在继续调用。</translation>
    </message>
    <message>
        <source>Compare its arguments with the order of the function&apos;s parameters.</source>
        <translation>对照函数形参的顺序，检查传入的实参。</translation>
    </message>
    <message>
        <source>With one disc left, move it and return; or with none, just return.</source>
        <translation>只剩一个圆盘时，移动它再返回；或者没有圆盘时直接返回。</translation>
    </message>
    <message>
        <source>A call&apos;s largest disc goes from its source to its target.</source>
        <translation>每次调用都要把自己最大的圆盘从起始柱移到目标柱。</translation>
    </message>
    <message>
        <source>Clear the smaller discs away, move the largest, and bring them back.</source>
        <translation>先把小圆盘移开，再移最大的，最后把小圆盘移回它上面。</translation>
    </message>
    <message>
        <source>Each pass turns its bottom pair over, and the flag says whether it lies turned.</source>
        <translation>每搬一趟，最底下一对就颠倒一次；标志记的是它现在是否颠倒。</translation>
    </message>
    <message>
        <source>To move n discs from source via spare to target:
if {0}, {13}
{0}
move {14} from {1} via {2} to {3}
move {15} from {4} via {5} to {6}
move disc n from {7} to {8} {9}
Start: move %1 from {10} via {11} to {12}</source>
        <translation>把 n 个圆盘从起始柱借助辅助柱移到目标柱：
如果{0}，{13}
{0}
把{14}个从{1}借助{2}移到{3}
把{15}个从{4}借助{5}移到{6}
把 n 号盘从{7}移到{8}{9}
开始：把 %1 个从{10}借助{11}移到{12}</translation>
    </message>
    <message>
        <source>move it and return</source>
        <translation>移过去，然后返回</translation>
    </message>
    <message>
        <source>only return</source>
        <translation>直接返回</translation>
    </message>
    <message>
        <source>move it and go on</source>
        <translation>移过去，不返回</translation>
    </message>
    <message>
        <source>(before)</source>
        <translation>（调用之前）</translation>
    </message>
    <message>
        <source>(between)</source>
        <translation>（调用之间）</translation>
    </message>
    <message>
        <source>(after)</source>
        <translation>（调用之后）</translation>
    </message>
    <message>
        <source>no base case</source>
        <translation>没有终止条件</translation>
    </message>
    <message>
        <source>source</source>
        <translation>起始柱</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>辅助柱</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标柱</translation>
    </message>
    <message>
        <source>(when?)</source>
        <translation>（何时移？）</translation>
    </message>
    <message>
        <source>When is the problem so small that no further call is needed?</source>
        <translation>问题小到什么程度，就不必再调用自己了？</translation>
    </message>
    <message>
        <source>What does the call do when the problem is that small?</source>
        <translation>满足终止条件时，这次调用该做什么？</translation>
    </message>
    <message>
        <source>%1: how many discs must it move?</source>
        <translation>%1：要移几个圆盘？</translation>
    </message>
    <message>
        <source>The first call</source>
        <translation>第一次调用</translation>
    </message>
    <message>
        <source>The second call</source>
        <translation>第二次调用</translation>
    </message>
    <message>
        <source>Does disc n move before the two calls, between them or after them?</source>
        <translation>n 号盘应该在什么时候移：两次调用之前、之间，还是之后？</translation>
    </message>
    <message>
        <source>Which peg does disc n leave?</source>
        <translation>n 号盘从哪根柱子出发？</translation>
    </message>
    <message>
        <source>Which peg does disc n go to?</source>
        <translation>n 号盘移到哪根柱子？</translation>
    </message>
    <message>
        <source>The top call</source>
        <translation>最外层调用</translation>
    </message>
    <message>
        <source>%1: where do its discs start?</source>
        <translation>%1：圆盘从哪根柱子出发？</translation>
    </message>
    <message>
        <source>%1: which peg helps?</source>
        <translation>%1：借助哪根柱子？</translation>
    </message>
    <message>
        <source>%1: where must its discs go?</source>
        <translation>%1：圆盘要移到哪根柱子？</translation>
    </message>
    <message>
        <source>The indentation is wrong here. The lines of one block must begin with the same spaces.</source>
        <translation>这里的缩进不对。同一个代码块的各行，开头的空格必须一样。</translation>
    </message>
    <message>
        <source>This is Python 2. Python 3 writes print(…) and input().</source>
        <translation>这是 Python 2 的写法。Python 3 要写 print(…) 和 input()。</translation>
    </message>
    <message>
        <source>A colon is missing at the end of this line.</source>
        <translation>这一行末尾少了冒号。</translation>
    </message>
    <message>
        <source>A test compares with ==. A single = gives a value.</source>
        <translation>判断相等要用 ==，单个 = 是赋值。</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>有一个引号没有配对。</translation>
    </message>
    <message>
        <source>The brackets do not pair up, on this line or before it.</source>
        <translation>这一行或前面的括号不配对。</translation>
    </message>
    <message>
        <source>A semicolon is missing, at the end of this line or of the one before.</source>
        <translation>这一行或上一行的末尾少了分号。</translation>
    </message>
    <message>
        <source>The program has no function named main.</source>
        <translation>程序里没有 main 函数。</translation>
    </message>
    <message>
        <source>This name needs its #include, and std:: in front of it or “using namespace std;”.</source>
        <translation>用这个名字要先 #include 相应的头文件，并加上 std:: 或“using namespace std;”。</translation>
    </message>
    <message>
        <source>The function changes %1, which was made outside it. It needs “global %1” first.</source>
        <translation>函数里修改了在外面定义的 %1，要先写“global %1”。</translation>
    </message>
    <message>
        <source>Nothing named %1 is known here. Check its spelling, and that it is defined before it is used.</source>
        <translation>这里找不到 %1。请检查拼写，并确认先定义后使用。</translation>
    </message>
    <message>
        <source>This computer does not have %1.</source>
        <translation>这台电脑上没有 %1。</translation>
    </message>
    <message>
        <source>This call does not give the function the arguments that it takes.</source>
        <translation>这次调用的实参和函数的形参对不上。</translation>
    </message>
    <message>
        <source>One character goes in single quotes, and a string in double quotes.</source>
        <translation>单个字符用单引号，字符串用双引号。</translation>
    </message>
    <message>
        <source>Text and a number are mixed here. What input() gives is text until int() makes it a number, and str() goes the other way.</source>
        <translation>这里混用了字符串和数。input() 得到的是字符串，要用 int() 转成数；反过来用 str()。</translation>
    </message>
    <message>
        <source>The input is not what this line expects. Give the program the input that it wants.</source>
        <translation>输入的内容不是这一行想要的。请给程序它需要的输入。</translation>
    </message>
    <message>
        <source>This line takes an item that is not there, such as a disc from an empty peg.</source>
        <translation>这一行要取的元素不存在，比如从空柱子上取圆盘。</translation>
    </message>
    <message>
        <source>This line divides by zero.</source>
        <translation>这一行除以了零。</translation>
    </message>
    <message>
        <source>It used memory that is not its own. Look for a missing &amp; in scanf, %s with a char, or an index past an array&apos;s end.</source>
        <translation>它访问了不属于自己的内存。看看是不是 scanf 漏了 &amp;、用 %s 输出了 char，或者数组下标越界。</translation>
    </message>
    <message>
        <source>A function that should return a value may have ended without one.</source>
        <translation>可能有函数应当返回一个值，却没有返回就结束了。</translation>
    </message>
    <message>
        <source>%1 is Chinese punctuation. Switch the keyboard to English, and type it again.</source>
        <translation>“%1”是中文标点。请切换到英文输入法，重新输入。</translation>
    </message>
    <message>
        <source>The program</source>
        <comment>as a caller</comment>
        <translation>主程序</translation>
    </message>
    <message>
        <source>%1 says: %2.</source>
        <translation>%1 输出：%2。</translation>
    </message>
    <message>
        <source>%1 means disc %2, but the top disc of %3 is disc %4, so that one moves.</source>
        <translation>%1 要移的是 %2 号盘，可 %3 柱最上面是 %4 号盘，结果移走了 %4 号盘。</translation>
    </message>
    <message>
        <source>%1 waits for %2 to return.</source>
        <translation>%1 正在等 %2 返回。</translation>
    </message>
    <message>
        <source>%1 begins, and its caller waits for it.</source>
        <translation>%1 开始执行，调用它的那一层在等待。</translation>
    </message>
    <message>
        <source>%1 is about to call %2.</source>
        <translation>%1 即将调用 %2。</translation>
    </message>
    <message>
        <source>%1 has kept its promise, and returns.</source>
        <translation>%1 完成了自己的任务，返回。</translation>
    </message>
    <message>
        <source>%1 has returned.</source>
        <translation>%1 已返回。</translation>
    </message>
    <message>
        <source>To run a %1 program, this computer needs %2. On Debian or Ubuntu: sudo apt install %3</source>
        <translation>要运行 %1 程序，这台电脑需要安装 %2。在 Debian 或 Ubuntu 上执行：sudo apt install %3</translation>
    </message>
    <message>
        <source>A program may have at most %1 characters.</source>
        <translation>程序最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>%1 is not a Python, C or C++ file. Its name must end in .py, .c or .cpp.</source>
        <translation>%1 不是 Python、C 或 C++ 文件。文件名应以 .py、.c 或 .cpp 结尾。</translation>
    </message>
    <message>
        <source>This seems to be a binary file, not text in UTF-8, UTF-16 or GB18030.</source>
        <translation>这似乎是二进制文件，不是 UTF-8、UTF-16 或 GB18030 编码的文本。</translation>
    </message>
    <message>
        <source>A program is run on a size of at least 1, whose solution has at most %1 moves.</source>
        <translation>运行程序时，规模至少为 1，并且解法不能超过 %1 步。</translation>
    </message>
    <message>
        <source>Line %1 has an error.</source>
        <translation>第 %1 行有错误。</translation>
    </message>
    <message>
        <source>The program could not be compiled.</source>
        <translation>程序无法编译。</translation>
    </message>
    <message>
        <source>The program crashed at line %1.</source>
        <translation>程序在第 %1 行崩溃了。</translation>
    </message>
    <message>
        <source>The program crashed.</source>
        <translation>程序崩溃了。</translation>
    </message>
    <message>
        <source>The program could not be run here.</source>
        <translation>程序无法在这里运行。</translation>
    </message>
    <message>
        <source>Its output could not be judged.</source>
        <translation>无法判定它的输出。</translation>
    </message>
    <message>
        <source>It works at this size, but only by luck. Try it with %1.</source>
        <translation>这次只是碰巧对了。换成 %1再试试。</translation>
    </message>
    <message>
        <source>For another puzzle this list is optimal: %1, with %2.</source>
        <translation>如果题目是%1（%2），这些步骤就是最优的。</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>does not compile</source>
        <translation>编译错误</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>运行出错</translation>
    </message>
    <message>
        <source>never ends</source>
        <translation>停不下来</translation>
    </message>
    <message>
        <source>no moves</source>
        <translation>没有移动</translation>
    </message>
    <message>
        <source>The program wants more input than it was given. Add the rest to its input.</source>
        <translation>程序还在等待更多输入。请在“输入”里补上。</translation>
    </message>
    <message>
        <source>The program was stopped, since it wanted more than %1 MB of memory.</source>
        <translation>程序要用的内存超过 %1 MB，已被终止。</translation>
    </message>
    <message>
        <source>The calls never stop, so the stack overflows.</source>
        <translation>调用一层套一层，停不下来，最后导致栈溢出。</translation>
    </message>
    <message>
        <source>The program was stopped, since it had not ended after %1 s. Look for a loop that never ends.</source>
        <translation>程序运行 %1 秒还没有结束，已被终止。看看是不是有死循环。</translation>
    </message>
    <message>
        <source>The program was stopped, since it had printed %1 MB and was still printing.</source>
        <translation>程序输出了 %1 MB 还没有停，已被终止。</translation>
    </message>
    <message>
        <source>Move %1 is the first detour.</source>
        <translation>第 %1 步开始绕路。</translation>
    </message>
    <message>
        <source>Move %1 names disc %2, but disc %3 is on top.</source>
        <translation>第 %1 步写的是 %2 号盘，但最上面的是 %3 号盘。</translation>
    </message>
    <message>
        <source>Move %1 breaks the rules.</source>
        <translation>第 %1 步违反了规则。</translation>
    </message>
    <message>
        <source>There is no disc %1.</source>
        <translation>没有 %1 号盘。</translation>
    </message>
    <message>
        <source>The program reads no size, so it was judged at its own: %1.</source>
        <translation>程序不读入规模，所以按它自己写的规模判定：%1。</translation>
    </message>
    <message>
        <source>The trace stops after %1 steps.</source>
        <translation>跟踪只记录了前 %1 条语句。</translation>
    </message>
    <message>
        <source>The trace stops %1 calls deep.</source>
        <translation>跟踪只记录到第 %1 层调用。</translation>
    </message>
    <message>
        <source>The verdict covers the whole output.</source>
        <translation>判定依据的仍是全部输出。</translation>
    </message>
    <message>
        <source>The fault is in line %1: %2.</source>
        <translation>问题在第 %1 行：%2。</translation>
    </message>
    <message>
        <source>Something is missing, so there is no line to mark: look for %1.</source>
        <translation>程序少写了东西，所以没有可标出的行：请检查%1。</translation>
    </message>
    <message>
        <source>The fault is in %1, but no one line is surely to blame.</source>
        <translation>问题出在%1，但不能确定是哪一行。</translation>
    </message>
    <message>
        <source>No list of moves could be read in its output. If it wants more than the size, add that to its input.</source>
        <translation>从输出中读不出移动步骤。如果程序除了规模还要别的输入，请在“输入”里补上。</translation>
    </message>
    <message>
        <source>No list of moves was found in its output. Print each one with its two pegs, as in A -&gt; C.</source>
        <translation>在输出中没有找到移动步骤。请把每一步的两根柱子都输出，例如 A -&gt; C。</translation>
    </message>
    <message>
        <source>Put something in place of each ? first.</source>
        <translation>请先把每个 ? 都填上。</translation>
    </message>
    <message>
        <source>To run a Python program, install Python 3 from python.org.</source>
        <translation>要运行 Python 程序，请到 python.org 下载并安装 Python 3。</translation>
    </message>
    <message>
        <source>To run a %1 program, this computer needs %2. Install Red Panda C++, Dev-C++ or Code::Blocks, in a version that includes MinGW.</source>
        <translation>要运行 %1 程序，这台电脑上需要有 %2。请安装小熊猫C++、Dev-C++ 或 Code::Blocks，并选择带 MinGW 的版本。</translation>
    </message>
    <message>
        <source>The first call takes the smaller discs from its caller&apos;s source to its caller&apos;s spare.</source>
        <translation>第一次调用要把小圆盘从上一层的起始柱，移到上一层的辅助柱。</translation>
    </message>
    <message>
        <source>The second call takes the smaller discs from its caller&apos;s spare to its caller&apos;s target.</source>
        <translation>第二次调用要把小圆盘从上一层的辅助柱，移到上一层的目标柱。</translation>
    </message>
</context>
</TS>
