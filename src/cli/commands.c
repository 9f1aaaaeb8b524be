/* Every command, in one table, with the text of its help page. */
#include "cli/cli.h"

static const HelpPage overview = {
    .usage = "Usage: tilefract COMMAND [OPTION]...\n"
             "Tile a board with L-trominoes, or draw the Sierpinski totem.\n"
             "To test your own program for either, run: tilefract test main.cpp\n",
    .examples = "  tilefract board 3 1 2 -f outline\n"
                "  tilefract totem 3\n"
                "  tilefract test tilefract board -l order\n"
                "  tilefract source board -j luogu-p1228\n"};

static const HelpPage board_page = {
    .summary = "tile a board that has one missing cell, or any rectangle",
    .usage = "Usage: tilefract board [K X Y] [OPTION]...\n"
             "Tile a board of 2^K by 2^K that lacks the cell in column X, row Y. With no size,\n"
             "read problems from standard input. By default 7 is the missing cell, and the\n"
             "other digits are these shapes:    1 1    2 2    3 .    . 4\n"
             "                                  1 .    . 2    3 3    4 4\n",
    .examples = "  tilefract board 3 1 2 -f unicode --label order --rulers\n"
                "  tilefract board 5 3 9 --colour depth -o board.svg\n"
                "  echo 3 3 3 | tilefract board --judge luogu-p1228\n"};

static const HelpPage totem_page = {
    .summary = "draw the Sierpinski totem, or another figure of its family",
    .usage = "Usage: tilefract totem N [OPTION]...\n"
             "       tilefract totem [OPTION]...\n"
             "Draw the Sierpinski totem, or any figure that is made of copies of itself.\n"
             "With no size, read sizes from standard input.\n",
    .examples = "  tilefract totem 4\n"
                "  tilefract totem 3 --rule carpet --motif X\n"
                "  tilefract totem 7 -o totem.png\n"
                "  echo 3 2 1 0 | tilefract totem --judge poj-1941\n"};

static const HelpPage inspect_page = {
    .summary = "judge and draw the board or figure in a program's output",
    .usage = "Usage: tilefract inspect [OPTION]... [FILE]\n"
             "Find the last board or figure in a program's output. Draw it with every fault\n"
             "marked, and give a verdict on standard error, or exit 2 if in doubt.\n"
             "-f grid, pieces or cells prints a right tiling again in that format.\n",
    .examples = "  tilefract board 2 0 1 -l order | tilefract inspect\n"
                "  tilefract board 3 1 2 | tilefract inspect -k 3 -x 1 -y 2 -o answer.svg\n"};

static const HelpPage test_page = {
    .summary = "run your program on many inputs, to find one that fails",
    .usage = "Usage: tilefract test [OPTION]... PROGRAM [ARGUMENT]...\n"
             "       tilefract test board|totem [OPTION]... PROGRAM [ARGUMENT]...\n"
             "Find an input that your program fails on, as in: tilefract test main.cpp\n"
             "PROGRAM is a source in C, C++, Python or Java, or a command. Options go before\n"
             "it. The report names the line of a crash in a source, and the usual slips.\n"
             "Alone, test learns how the program reads its input, and takes the usual layouts\n"
             "of output. With -j, or board or totem, it is as strict as that judge.\n",
    .examples = "  tilefract source totem -o sample-totem.c\n"
                "  tilefract test sample-totem.c\n"
                "  tilefract test -j luogu-p1498 tilefract totem\n"};

static const HelpPage check_page = {
    .summary = "judge an answer as a judge would",
    .usage = "Usage: tilefract check board|totem SIZE-OPTIONS [OPTION]... [ANSWER]\n"
             "       tilefract check board|totem [OPTION]... PROBLEM [ANSWER]\n"
             "Judge an answer, and say where it goes wrong. The options describe the problem\n"
             "and the answer's text. ANSWER is standard input by default, and so is a -.\n",
    .examples = "  tilefract board 3 1 2 | tilefract check board -k 3 -x 1 -y 2\n"
                "  tilefract check board --judge timus-1401 problem.txt answer.txt --draw -\n"};

static const HelpPage gen_page = {
    .summary = "print one test input",
    .usage = "Usage: tilefract gen board|totem [OPTION]...\n"
             "Print one input, as the judge that the options describe would send it.\n"
             "Seeds 1 to 200 hold every size and the edge cases, small before large.\n",
    .examples = "  tilefract gen board --judge timus-1401 --seed 7\n"
                "  tilefract gen board --fields \"side / y x\" --sizes 2..6 --seed 99\n"};

static const HelpPage source_page = {
    .summary = "print a short C program that solves a problem, or checks it",
    .usage = "Usage: tilefract source board|totem [OPTION]...\n"
             "Print a short program, in C that is also C++, for the problem that the options\n"
             "describe. 'tilefract source check board' prints a checker for it.\n",
    .examples = "  tilefract source board --judge luogu-p1228\n"
                "  tilefract source totem --rule carpet --sizes 1..7\n"};

static const HelpPage source_check_page = {
    .usage = "Usage: tilefract source check board [OPTION]...\n"
             "Print a checker in one C file, for a judge. It accepts any right tiling, and\n"
             "reads as 'tilefract check board --read tokens' does.\n",
    .examples = "  tilefract source check board --judge timus-1401 --protocol kattis\n"};

static const HelpPage judges_page = {
    .summary = "list the presets for online judges",
    .usage = "Usage: tilefract judges\n"
             "List the presets of --judge. A preset is a name for the options that describe\n"
             "how one online judge gives its input and wants its output. Give the options\n"
             "below to another command, such as board or check, to describe your own.\n",
    .examples = "  tilefract judges\n"
                "  tilefract board 2 1 4 --fields \"k y x\" --base 1\n"};

static const HelpPage help_page = {.summary = "describe one command, as in 'tilefract help board'"};

const Command command_table[] = {
    {"", COMMAND_GROUP, JOB_NONE, NULL, &overview},
    {"board", COMMAND_JOB, JOB_SOLVE, &board_subject, &board_page},
    {"totem", COMMAND_JOB, JOB_SOLVE, &figure_subject, &totem_page},
    {"test", COMMAND_JOB, JOB_TEST, NULL, &test_page},
    {"test board", COMMAND_JOB, JOB_TEST, &board_subject, &test_page},
    {"test totem", COMMAND_JOB, JOB_TEST, &figure_subject, &test_page},
    {"inspect", COMMAND_JOB, JOB_INSPECT, NULL, &inspect_page},
    {"check", COMMAND_GROUP, JOB_CHECK, NULL, &check_page},
    {"check board", COMMAND_JOB, JOB_CHECK, &board_subject, &check_page},
    {"check totem", COMMAND_JOB, JOB_CHECK, &figure_subject, &check_page},
    {"gen", COMMAND_GROUP, JOB_GEN, NULL, &gen_page},
    {"gen board", COMMAND_JOB, JOB_GEN, &board_subject, &gen_page},
    {"gen totem", COMMAND_JOB, JOB_GEN, &figure_subject, &gen_page},
    {"source", COMMAND_GROUP, JOB_SOURCE, NULL, &source_page},
    {"source board", COMMAND_JOB, JOB_SOURCE, &board_subject, &source_page},
    {"source totem", COMMAND_JOB, JOB_SOURCE, &figure_subject, &source_page},
    {"source check", COMMAND_GROUP, JOB_SOURCE_CHECK, &board_subject, &source_check_page},
    {"source check board", COMMAND_JOB, JOB_SOURCE_CHECK, &board_subject, &source_check_page},
    {"judges", COMMAND_JUDGES, JOB_NONE, NULL, &judges_page},
    {"help", COMMAND_HELP, JOB_NONE, NULL, &help_page},
    {.name = NULL}};

const char *word_after(const Command *group, const Command *command)
{
    const size_t length = strlen(group->name);
    if (command == group || strncmp(command->name, group->name, length) != 0)
        return NULL;
    const char *word = command->name + length;
    if (length > 0) {
        if (*word != ' ')
            return NULL;
        word++;
    }
    return strchr(word, ' ') ? NULL : word;
}
