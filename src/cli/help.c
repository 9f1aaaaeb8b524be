/* --help. The option table says which options a command lists; this file has the words. */
#include "cli/commands.h"
#include "cli/values.h"

enum { HELP_COLUMN = 27, LINE_COLUMNS = 79 };

typedef struct {
    const char *introduction;
    const char *examples;
} Page;

static const char *const meanings[OPTION_COUNT] = {
    [OPTION_K] = "a board of 2^K by 2^K, to K = 62; needs -x and -y",
    [OPTION_SIZE] =
        "any rectangle, or one number for a square; without -x and -y no cell is missing",
    [OPTION_X] = "the missing cell's column",
    [OPTION_Y] = "the missing cell's row",
    [OPTION_N] = "a totem of 2^N rows, N from 1 to 61",
    [OPTION_FIELDS] = "the numbers of one case, from k, side, w, h, x and y (default 'k x y')",
    [OPTION_CASES] = "cases run to the end of input (default), follow a count, or end at a 0",
    [OPTION_BASE] = "the first coordinate (default 0)",
    [OPTION_ORIGIN] = "where rows are counted from (default top)",
    [OPTION_JUDGE] = "a judge's options; 'tilefract judges' lists them",
    [OPTION_TRIANGLES] = "count the triangles in place of drawing them",
    [OPTION_FORMAT] = "(default grid)",
    [OPTION_LABEL] = "(default shape): what a cell of the grid shows",
    [OPTION_CODES] = "digits for the shapes that lack corner TL, TR, BL and BR (default 4321)",
    [OPTION_HOLE_MARK] = "what the missing cell shows (default 7, 0, b or #, by label)",
    [OPTION_WIDTH] = "right-align cells in N bytes, 0 to 64, or auto",
    [OPTION_SEP] = "between cells or fields (default a space; for letters, nothing)",
    [OPTION_EOL] = "after a row or a list's line (default \\n)",
    [OPTION_AXES] = "the order of coordinates in a list (default xy)",
    [OPTION_PAD] = "fill every line with spaces to the full width",
    [OPTION_WINDOW] = "only that part, counted from 0 at the top left",
    [OPTION_STEPS] = "frames that show the work",
    [OPTION_SCALE] = "pixels across a cell in svg and png (default: about 1024 in all)",
    [OPTION_BEFORE] = "before each case; {} is its number",
    [OPTION_AFTER] = "after each case; {} is its number",
    [OPTION_NONE] = "in place of a case that has no tiling",
    [OPTION_ACCEPT] = "any valid tiling (default), or just what tilefract prints",
    [OPTION_MAX_NUMBER] = "let --label order use numbers up to N",
    [OPTION_OUTPUT] = "write to FILE; .svg or .png picks the format",
    [OPTION_PROGRESS] = "show percent and time left on standard error",
    [OPTION_HELP] = "show this help",
    [OPTION_VERSION] = "show the version"};

static const Page overview = {
    "Usage: tilefract COMMAND [OPTION]...\n"
    "Tile a board with L-trominoes, or draw the Sierpinski totem.\n\n"
    "Commands:\n"
    "  board    tile a board that has one missing cell, or any rectangle\n"
    "  totem    draw the Sierpinski totem\n"
    "  check    judge somebody's answer to either\n"
    "  judges   list the presets for online judges\n\n"
    "'tilefract COMMAND --help' describes one command.\n",
    "  tilefract board -k 3 -x 2 -y 1 -f unicode\n"
    "  echo 3 | tilefract totem\n"
    "  tilefract check board -k 3 -x 2 -y 1 answer.txt\n"};

static const Page board_page = {
    "Usage: tilefract board [OPTION]...\n"
    "Tile a board with L-trominoes. With no -k or --size, read problems from\n"
    "standard input. By default a cell shows its piece's shape, and 7 is missing:\n\n"
    "  1 1    2 2    3 .    . 4\n"
    "  1 .    . 2    3 3    4 4\n",
    "  tilefract board -k 5 -x 0 -y 23\n"
    "  tilefract board -k 3 -x 2 -y 1 --label order --width auto\n"
    "  tilefract board -k 62 -x 5 -y 7 --window 20x10 -f outline\n"
    "  tilefract board -k 4 -x 3 -y 9 --steps level -o board.svg\n"
    "  tilefract board --size 6x9 --label capital\n"
    "  echo 3 3 3 | tilefract board --judge luogu-p1228\n"};

static const Page totem_page = {
    "Usage: tilefract totem [OPTION]...\n"
    "Draw the Sierpinski totem. With no -n, read sizes from standard input.\n",
    "  tilefract totem -n 4\n"
    "  tilefract totem -n 61 --triangles\n"
    "  tilefract totem -n 7 -o totem.png\n"
    "  echo 3 2 1 0 | tilefract totem --judge poj-1941\n"};

static const Page check_page = {
    "Usage: tilefract check board|totem SIZE-OPTIONS [OPTION]... [ANSWER]\n"
    "       tilefract check board|totem [OPTION]... PROBLEM [ANSWER]\n"
    "Judge an answer, and say where it goes wrong. The options describe the problem\n"
    "and the answer's text. ANSWER is standard input by default, and so is a -.\n"
    "Outlines and totems are always checked exactly.\n",
    "  tilefract board -k 3 -x 1 -y 2 | tilefract check board -k 3 -x 1 -y 2\n"
    "  tilefract check board --judge timus-1401 problem.txt answer.txt\n"
    "  tilefract check totem -n 3 answer.txt\n"};

static const Page judges_page = {
    "Usage: tilefract judges\n"
    "List the presets of --judge: each name, its command and its options.\n",
    "  tilefract judges | grep luogu\n"};

/* Writes words from `column` on, wrapping them to HELP_COLUMN. Returns the column reached. */
static size_t write_wrapped(Writer *writer, size_t column, const char *words)
{
    while (*words) {
        const size_t length = strcspn(words, " ");
        if (column + 1 + length > LINE_COLUMNS) {
            writer_string(writer, "\n");
            column = 0;
        }
        const size_t gap = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        WRITE(writer, "%*s%.*s", (int)gap, "", (int)length, words);
        column += gap + length;
        words += length + (words[length] == ' ');
    }
    return column;
}

static void write_option(Writer *writer, OptionId id, Command command)
{
    const Option *option = &option_table[id];
    const bool lists_choices = id == OPTION_FORMAT || id == OPTION_LABEL;
    const char *value = lists_choices ? "NAME" : option->value;
    if (id == OPTION_STEPS && command == COMMAND_TOTEM)
        value = "level";
    const char short_form[] = {'-', option->letter, ',', ' ', '\0'};
    const bool is_long = option->name[1] == '-';
    const char *lead = option->letter ? short_form : "    ";

    char text[CHOICES_SIZE];
    size_t column = (size_t)snprintf(text, sizeof text, "  %s%s%s%s", is_long ? lead : "",
                                     option->name, value ? " " : "", value ? value : "");
    writer_string(writer, text);
    if (column + 2 > HELP_COLUMN) {
        writer_string(writer, "\n");
        column = 0;
    }
    if (lists_choices)
        column = write_wrapped(
            writer, column,
            list_choices(id, id == OPTION_FORMAT ? command_formats(command) : EVERY_CHOICE, text));
    write_wrapped(writer, column, meanings[id]);
    writer_string(writer, "\n");
}

void write_help(Writer *writer, Command command)
{
    static const Page *const pages[COMMANDS] = {[NO_COMMAND] = &overview,
                                                [COMMAND_BOARD] = &board_page,
                                                [COMMAND_TOTEM] = &totem_page,
                                                [COMMAND_CHECK_BOARD] = &check_page,
                                                [COMMAND_CHECK_TOTEM] = &check_page,
                                                [COMMAND_CHECK] = &check_page,
                                                [COMMAND_JUDGES] = &judges_page};
    const unsigned listed = command == COMMAND_CHECK
                                ? 1U << COMMAND_CHECK_BOARD | 1U << COMMAND_CHECK_TOTEM
                                : 1U << command;
    WRITE(writer, "%s\nOptions:\n", pages[command]->introduction);
    for (OptionId id = OPTION_K; id < OPTION_COUNT; id++)
        if (option_table[id].commands & listed)
            write_option(writer, id, command);
    if (option_table[OPTION_BEFORE].commands & listed)
        writer_string(writer, "\nA TEXT may hold the escapes \\n \\r \\t \\\\ \\{.\n");
    WRITE(writer,
          "\nExamples:\n%s\n"
          "Exit status: 0 done; 1 no tiling, or a wrong answer; 2 trouble.\n"
          "The full manual: man tilefract\n",
          pages[command]->examples);
}
