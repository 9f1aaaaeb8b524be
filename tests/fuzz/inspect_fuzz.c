/* Any bytes to inspect: all that comes out is plain text. Where a board that it calls right is a
 * plain table of numbers, the table is read again here, and must show the pieces that inspect
 * lists. Few random texts are boards, so some inputs serve as changes to a right board. */
#include "fuzz/harness.h"
#include "support/oracle.h"

enum { MOST_CELLS = 1024, LONGEST_NUMBER = 8, TEXT_SIZE = 4096 };

static Run result;

/* The number after the first `words` in the verdict's line, or -1 if they are not there. */
static int number_after(const char *words)
{
    const char *found = strstr(result.errors, words);
    if (!found || found > strchr(result.errors, '\n'))
        return -1;
    return (int)strtol(found + strlen(words), NULL, 10);
}

/* Reads a line that has `width` numbers, and nothing else but spaces. */
static bool read_row(const char *line, int width, long *labels)
{
    for (int x = 0; x < width; x++) {
        line += strspn(line, " ");
        const size_t digits = strspn(line, "0123456789");
        if (digits == 0 || digits > LONGEST_NUMBER)
            return false;
        labels[x] = strtol(line, NULL, 10);
        line += digits;
    }
    line += strspn(line, " ");
    return *line == '\n' || *line == '\0';
}

/* Reads the lines that the verdict names. False if they are no plain table of the board's size. */
static bool read_table(const char *text, Board board, long labels[MOST_CELLS])
{
    const int first = number_after(" on lines ");
    const int last = number_after(" to ");
    if (last - first + 1 != board.height || board.width * board.height > MOST_CELLS)
        return false;
    for (int line = 1; line <= last; line++) {
        if (line >= first) {
            if (!read_row(text, board.width, labels))
                return false;
            labels += board.width;
        }
        text += strcspn(text, "\n");
        if (*text == '\n')
            text++;
    }
    return true;
}

/* The result is that of inspect -f cells. Its pieces must tile the board that the verdict names,
 * and each must have one label in the text. Returns false if the text is no plain table. */
static bool hold_against_text(const char *text)
{
    const Board board = {number_after("ok "), number_after(" by "), number_after(", column "),
                         number_after("missing row ")};
    long labels[MOST_CELLS] = {0};
    if (!read_table(text, board, labels))
        return false;
    insist(oracle_accepts(board, "cells", result.output, result.length));
    /* A list of pieces also has three numbers on a line. */
    if (board.width == 3)
        return false;
    char *list = result.output;
    for (int piece = 0; piece < board.width * board.height / 3; piece++) {
        long seen[3];
        for (int cell = 0; cell < 3; cell++) {
            const long x = strtol(list, &list, 10);
            const long y = strtol(list, &list, 10);
            seen[cell] = labels[y * board.width + x];
        }
        insist(seen[0] == seen[1] && seen[1] == seen[2]);
    }
    return true;
}

/* Other bytes may change how lines are counted. */
static bool is_plain_ascii(const uint8_t *data, size_t size)
{
    for (size_t index = 0; index < size; index++)
        if (data[index] != '\n' && (data[index] < ' ' || data[index] > '~'))
            return false;
    return true;
}

static void try_as_text(const uint8_t *data, size_t size)
{
    static const char *const calls[] = {"inspect -f cells",
                                        "inspect",
                                        "inspect -f grid",
                                        "inspect -f svg --rulers",
                                        "inspect -k 2 -x 1 -y 1 -f unicode",
                                        "inspect -f png --scale 24 --window 4x4",
                                        "inspect -n 2",
                                        "inspect -k 1 -x 0 -y 0",
                                        "inspect --rule carpet --motif ▲"};
    const char *call = calls[data[0] % COUNT(calls)];
    const uint8_t *bytes = data + 1;
    const size_t length = size - 1;
    run_on(call, bytes, length, &result);
    insist_plain(result.errors, strlen(result.errors), true);
    if (!strstr(call, "png"))
        insist_plain(result.output, result.length, true);
    insist((result.status == RESULT_YES) == (strncmp(result.errors, "ok ", 3) == 0));

    const bool lists_pieces =
        call == calls[0] && result.status == RESULT_YES && strstr(result.errors, " board on lines");
    if (lists_pieces && length < TEXT_SIZE && is_plain_ascii(bytes, length)) {
        char text[TEXT_SIZE] = "";
        memcpy(text, bytes, length);
        hold_against_text(text);
    }
}

/* The first byte chooses the size, and the second the missing cell. Each pair after them is a cell
 * and its new label. */
static void try_as_changes(const uint8_t *data, size_t size)
{
    enum { MOST_CHANGES = 4, LABELS = 32 };
    const int k = 2 + data[0] % 2;
    const int side = 1 << k;
    const int area = side * side;
    const int hole = data[1] % area;
    Layout layout = oracle_recursion(k, hole % side, hole / side);
    for (size_t change = 1; change <= MOST_CHANGES && 2 * change + 1 < size; change++)
        layout.cells[data[2 * change] % area] = data[2 * change + 1] % LABELS;

    char text[TEXT_SIZE];
    size_t length = 0;
    for (int cell = 0; cell < area; cell++)
        length += (size_t)snprintf(text + length, sizeof text - length, "%3d%s", layout.cells[cell],
                                   (cell + 1) % side == 0 ? "\n" : "");
    run_on(k == 2 ? "inspect -k 2 -f cells" : "inspect -k 3 -f cells", (const uint8_t *)text,
           length, &result);
    if (oracle_accepts(layout.board, "order", text, length))
        insist(result.status == RESULT_YES);
    if (result.status == RESULT_YES)
        insist(hold_against_text(text));
    layout_free(&layout);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* A first byte from here on asks for changes to a board, and any other picks a call. */
    enum { FIRST_FOR_CHANGES = 192 };
    if (size >= 3 && data[0] >= FIRST_FOR_CHANGES)
        try_as_changes(data + 1, size - 1);
    else if (size >= 1)
        try_as_text(data, size);
    return 0;
}
