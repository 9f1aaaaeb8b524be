/* The one printer, and what the formats share. The printer takes a picture, which is anything
 * that can fill a grid with cells. It hands those cells to a format, a few rows at a time. */
#ifndef TILEFRACT_PRINT_H
#define TILEFRACT_PRINT_H

#include "problem/problem.h"

/* What the printer prints: a size, a way to fill a window, and a way to walk the pieces.
 * The cells may come from a solver, from a figure, or from a board that was read in. */

/* Two more cells that have no piece, beside TF_HOLE and TF_UNCOVERED. */
enum { OFF_BOARD = 10, FAULTY_CELL = 15 };

typedef struct Picture Picture;

struct Picture {
    uint64_t width, height;
    void *source; /* for the functions below */
    void (*fill)(const Picture *picture, const TfGrid *grid);

    /* The levels of the recursion: k for a board, n for a figure, or TF_NOT_RECURSIVE. */
    int levels;

    /* For --steps and --frame. Frames count from 1, and frame 0 is a board with no piece yet. */
    uint64_t frame_count;
    bool frames_grow; /* each frame has a size of its own, and there is no frame 0 */
    void (*go_to_frame)(Picture *picture, uint64_t frame);

    /* For a board. Its cells are those of tilefract/board.h, and `walk` is as tf_board_walk. */
    const TfBoard *board;
    bool (*walk)(const Picture *picture, const TfWindow *window, TfPieceVisitor visit,
                 void *context);
    uint64_t (*first_frame_with)(const Picture *picture, const TfPiece *piece);

    /* For a board that was read in: the bytes that the answer has in a cell. They are untrusted,
     * and last until the next call. */
    const char *(*own_label)(const Picture *picture, uint64_t x, uint64_t y, size_t *length);

    TfWindow marked; /* a square to point out; its width is 0 if there is none */

    /* For a figure. Its cells are characters. */
    const Glyphs *glyphs;
    bool is_totem;
};

static inline TfWindow whole_picture(const Picture *picture)
{
    return (TfWindow){0, 0, picture->width, picture->height};
}

/* Which part of a picture is shown, and how it is drawn. None of this changes an answer. */

typedef struct Colouring Colouring;

typedef struct {
    bool is_given;
    uint64_t number;
} OptionalNumber;

typedef struct {
    TfWindow window; /* its width is 0 for the whole picture */
    TfSteps steps;
    OptionalNumber frame;
    OptionalNumber scale;
    const Colouring *colouring; /* NULL for a format without colours */
    bool has_rulers, plays;
} Look;

/* Whether every frame is shown, and not one frame or the finished picture alone. */
static inline bool shows_all_frames(const Look *look)
{
    return look->steps != TF_STEPS_NONE && !look->frame.is_given;
}

/* What the rest of the program knows about a format. The formats themselves are in format/. */

/* What a format is, and which options it takes. */
typedef enum {
    FORMAT_GRID = 1 << 0,        /* a row of text for each row of cells */
    FORMAT_LIST = 1 << 1,        /* a line of numbers for each piece */
    FORMAT_DRAWING = 1 << 2,     /* it shows the pieces themselves */
    FORMAT_TEXT = 1 << 3,        /* text may stand around it, and so may other cases */
    FORMAT_IMAGE = 1 << 4,       /* one picture in a file that ends in the format's name */
    FORMAT_CHECKED = 1 << 5,     /* check reads it, and a judge's program can print it */
    FORMAT_CODES = 1 << 6,       /* it has shape codes whatever the label */
    FORMAT_COORDINATES = 1 << 7, /* it names cells by column and row */
    FORMAT_CAPTIONS = 1 << 8,    /* a drawing with room for labels and rulers */
    FORMAT_COLOURS = 1 << 9,
    FORMAT_STEPS = 1 << 10,     /* it can show every frame */
    FORMAT_FRAME = 1 << 11,     /* it can show one frame */
    FORMAT_RECURSION = 1 << 12, /* it needs a board that the recursion tiles */
    FORMAT_BINARY = 1 << 13,
    FORMAT_EXACT = 1 << 14,  /* every space has its place, so only one answer is right */
    FORMAT_SUMMARY = 1 << 15 /* it prints no cells, so no picture is too large for it */
} FormatFeature;

typedef struct Printer Printer;

typedef struct {
    const char *name;
    unsigned features;

    /* The printer gives the format this much memory, all zeros at first. It keeps what the format
     * leaves there from frame to frame and from case to case. */
    size_t scratch_size;

    /* NULL, or a test of the format's own limits. It sets the printer's error if it fails. */
    bool (*fits)(const Printer *printer);

    /* Prints one frame. If it runs out of memory, it sets the printer's error and fails. */
    bool (*print)(Printer *printer, void *scratch);
} Format;

/* Whether the format has any of these features. */
static inline bool format_has(const Format *format, unsigned features)
{
    return (format->features & features) != 0;
}

/* Where walls stand: around the board, each piece and the hole. There is none between two cells
 * of one piece, or between two cells of the same kind that have no piece.
 *
 * The functions return 1 or 0 and have no branches, so a compiler can do many cells at once. */

/* From a cell to the corner that its piece lacks: bit 0 is set if that is in the other column of
 * the box, and bit 1 if it is in the other row. It is 0 for a cell with no piece. */
static inline uint8_t way_to_gap(uint8_t cell)
{
    const uint8_t shape = cell >> 2;
    return (shape ^ cell) & 3;
}

/* `joins` is 1 if the second cell's piece should also have the first, and otherwise 0. */
static inline uint8_t wall_between(uint8_t first, uint8_t second, uint8_t joins)
{
    const uint8_t in_one_piece = (uint8_t)(joins & (first != FAULTY_CELL));
    const uint8_t both_bare = (uint8_t)((first == second) & (way_to_gap(second) == 0));
    return (in_one_piece | both_bare) ^ 1;
}

static inline uint8_t wall_beside(uint8_t left, uint8_t cell)
{
    const uint8_t is_in_right_column = cell & 1;
    const uint8_t row_is_whole = way_to_gap(cell) >> 1;
    return wall_between(left, cell, is_in_right_column & row_is_whole);
}

static inline uint8_t wall_above(uint8_t above, uint8_t cell)
{
    const uint8_t is_in_bottom_row = (cell >> 1) & 1;
    const uint8_t column_is_whole = way_to_gap(cell) & 1;
    return wall_between(above, cell, is_in_bottom_row & column_is_whole);
}

/* ---- style.c ---- */

typedef enum { LABEL_CODES, LABEL_NUMBERS, LABEL_LETTERS } LabelKind;

typedef struct {
    const char *name;
    LabelKind kind;
    const char *hole_mark, *sep; /* the defaults */
    char uncovered;              /* what a cell shows before its piece is down */

    bool in_reading_order; /* numbers follow the reading order, and not the recursion */

    char first_letter, last_letter;
    int ordered_letters_k; /* up to this k, every piece has its own letter */
} Label;

extern const Label shape_label, order_label, scan_label, letter_label, capital_label;

/* Ends with NULL. */
extern const Label *const label_table[];

static inline bool label_is(const Label *label, LabelKind kind)
{
    return label && label->kind == kind;
}

static inline bool label_needs_recursion(const Label *label)
{
    return label_is(label, LABEL_NUMBERS) && !label->in_reading_order;
}

/* How an answer is printed. The printer and the checker both read it, and neither knows which
 * judge it describes. */

enum { SHAPES = 4, LONGEST_CODE = 8, AUTO_WIDTH = -1, WIDEST_CELL = 64, MOST_FIRST_DIGITS = 16 };

enum { LARGEST_FIRST = 1000000000, CODES_SOURCE_SIZE = SHAPES * (LONGEST_CODE + 1) };

typedef enum { AXES_XY, AXES_YX } Axes;

typedef struct {
    char words[SHAPES][LONGEST_CODE + 1]; /* by shape */
} Codes;

/* The first piece's number, and the least count of digits in any. */
typedef struct {
    uint64_t number;
    size_t digits;
} FirstNumber;

typedef struct {
    const Format *format;
    const Label *label; /* NULL if the cells show none */
    Codes codes;
    FirstNumber first;
    Text hole_mark, sep, eol;
    int width;
    bool pads;
    Text gap; /* in a figure, the character that stands for a blank */

    /* For lists and rulers. */
    Coordinates coordinates;
    Axes axes;

    /* What stands around a case, or in its place. */
    Text before, after, none;
} OutputStyle;

/* Whether the style has its own text around cases. If not, an empty line stands between them. */
static inline bool has_text_around(const OutputStyle *style)
{
    return style->before.is_given || style->after.is_given;
}

/* Whether every line of a figure has its full width. */
static inline bool fills_lines(const OutputStyle *style)
{
    return style->pads || style->gap.is_given;
}

static inline bool uses_codes(const OutputStyle *style)
{
    return format_has(style->format, FORMAT_CODES) || label_is(style->label, LABEL_CODES);
}

/* The bytes in the longest label on this board. */
size_t longest_label(const OutputStyle *style, const TfBoard *board);

/* The bytes that a grid's cell is right-aligned in, with `auto` worked out. */
size_t cell_width(const OutputStyle *style, const TfBoard *board);

/* Sets each of the hole mark, --sep and --eol that nobody gave, to go with the style's label. */
void take_default_texts(OutputStyle *style);

/* Writes the codes as they would be typed. Returns `source`. */
const char *codes_source(const Codes *codes, char source[CODES_SOURCE_SIZE]);

/* ---- printer.c ---- */

/* One small grid that moves over the picture, so that memory does not depend on its size.
 * A band is several rows of the window, or a part of one row that is too wide. */

enum { BAND_CELLS = 1 << 18, BAND_NUMBERS = 1 << 16, SPAN_CELLS = 1 << 12 };

/* What a band holds beside its cells. These can be added together. */
enum {
    CELLS_ONLY = 0,
    WITH_NUMBERS = 1,
    WITH_RIM = 2 /* each cell's eight neighbours can be read too */
};

/* Up to SPAN_CELLS cells of one row. Only add_rows_below gives it more rows than one. */
typedef struct {
    uint64_t x, y;
    size_t length, rows;
    bool ends_row;
    const uint8_t *cells;
    const uint64_t *numbers;
    ptrdiff_t stride; /* from a cell to the one below */
} Span;

typedef struct {
    const Picture *picture;
    unsigned extras;
    TfWindow window; /* all that will be asked for */
    TfGrid grid;     /* what is held now */
    uint8_t cells[BAND_CELLS];
    uint64_t numbers[BAND_NUMBERS];
} Band;

void band_open(Band *band, const Picture *picture, const TfWindow *window, unsigned extras);

/* The one printer. It runs a format over each frame of a picture, and gives the format its cells
 * and a writer. It knows no solver. */

/* Formats may read all of this. Callers use the functions, and may write to `writer`. */
struct Printer {
    const OutputStyle *style;
    const Look *look;
    Progress *progress;
    Error *error;
    Writer writer;

    Picture *picture;
    TfWindow window; /* the part to print, clipped to the picture */

    double cells_in_all_frames, cells_in_past_frames;
    uint64_t pieces_done;

    Band band;
    void *scratch;
};

/* The style and the look must stay as they are while the printer lives. `progress` may be NULL.
 * Returns NULL, with the error set, if there is no memory. */
Printer *printer_new(const OutputStyle *style, const Look *look, Sink sink, void *context,
                     Progress *progress, Error *error);
void printer_free(Printer *printer);

/* Takes the next picture, and tests it against the look and every limit. It writes nothing, so a
 * bad case is refused before its first byte. */
bool printer_take(Printer *printer, Picture *picture);

/* Prints that picture, without the text around it, and does not flush. Returns false if the
 * writer or an allocation fails. */
bool printer_print(Printer *printer);

/* ---- For formats ---- */

/* Fails with a message unless the window has at most 2^bits cells. `what` holds them. */
bool window_fits(const Printer *printer, uint64_t frames, const char *what, int bits);

/* Starts a pass over the window's cells. `extras` is as for band_open. */
void start_spans(Printer *printer, unsigned extras);

/* Moves to the window's next span in reading order. Start with a span of all zeros.
 * Returns false after the last, or once the writer has failed. */
bool next_span(Printer *printer, Span *span);

/* The same within the row `span->y` alone. Start with a span that has only its `y` set. */
bool next_span_in_row(Printer *printer, Span *span);

/* If the span is a whole row, adds the rows below it that the band holds. Their cells follow its
 * own with no gap. The pass must be CELLS_ONLY. */
void add_rows_below(const Printer *printer, Span *span);

/* Walks the pieces that have a cell in the window. */
void walk_pieces(Printer *printer, TfPieceVisitor visit, void *context);

/* A visitor calls this to count its pieces as done. False once the writer has failed. */
bool note_pieces_done(Printer *printer, size_t count);

/* ---- fast.c ---- */

/* Numbers in decimal, many times quicker than printf. */

enum { NUMERAL_SIZE = 20, TAIL_DIGITS = 4, TAILS = 10000, HEAD_SIZE = 16, HEADS = 1024 };

/* Right-aligns the bytes in `width`, and returns their end. */
char *field_write(char *out, const char *bytes, size_t length, size_t width);

/* Writes the number with zeros before it up to `digits`, and returns its end. */
char *numeral_write(char *out, uint64_t number, size_t digits);

/* The fast path splits a number into a head and a tail of four digits. Tails come from a table.
 * Numbers that lie near each other on a board share their heads, so those are remembered. */
typedef struct {
    uint64_t first; /* the least number with this head */
    size_t length;
    char text[HEAD_SIZE]; /* with the spaces that right-align the number */
} Head;

/* Starts as all zeros. */
typedef struct {
    bool is_ready;
    size_t width;
    char tails[TAILS][TAIL_DIGITS];
    Head heads[HEADS];
} Numerals;

/* Writes some of the numbers, each right-aligned in `width` and with the style's separator after
 * it. Returns how many it wrote. That is 0 if the cells are very wide. The first must have a head.
 */
size_t numerals_write(Numerals *numerals, Writer *writer, const uint64_t *numbers, size_t count,
                      size_t width, const OutputStyle *style);

/* Writes keys that are all letters with nothing between them. For any others it returns false. */
bool letters_write(Writer *writer, const uint8_t *keys, size_t count, size_t width,
                   const OutputStyle *style);

/* Turns symbols into text, eight at a time. A symbol is any byte that a format has a text for: a
 * cell's key, or an outline's walls. A tiling repeats itself so much that a few hundred runs of
 * eight symbols make up all of it, so each run is turned into text once and then copied. */

enum {
    RUN_SYMBOLS = 8,
    SYMBOL_TEXT_SIZE = WRITER_ROOM / RUN_SYMBOLS, /* the most that a formatter overwrites */
    RUN_TEXT_SIZE = 112,                          /* a run with longer text is not kept */
    CACHED_RUNS = 1 << 11,
    RUN_SLOT_BITS = 13
};

/* Writes the text of one symbol and returns its end. */
typedef char *(*SymbolFormatter)(const void *context, uint8_t symbol, char *out);

typedef struct {
    uint64_t symbols;
    size_t length;
    char text[RUN_TEXT_SIZE];
} CachedRun;

/* Starts as all zeros. */
typedef struct {
    SymbolFormatter format_symbol;
    const void *context;
    uint16_t count;
    uint16_t slots[1 << RUN_SLOT_BITS]; /* a hash table of places in `runs`; 0 is free */
    CachedRun runs[CACHED_RUNS];
} RunCache;

/* Forgets all runs. Call it again whenever the formatter would write a symbol in a new way. */
void run_cache_open(RunCache *cache, SymbolFormatter format_symbol, const void *context);

void run_cache_write(RunCache *cache, Writer *writer, const uint8_t *symbols, size_t count);

/* A list stays among a few rows and columns for thousands of pieces, so each of those is turned
 * into text once and then copied. */

enum { KNOWN_COORDINATES = 1 << 12, SHORT_FIELD = 16 };

typedef enum { AXIS_COLUMN, AXIS_ROW, AXIS_COUNT } Axis;

typedef struct {
    uint64_t tag; /* a coordinate's position plus 1; 0 for an entry that is not in use */
    size_t length;
    char text[SHORT_FIELD];
} KnownText;

/* Starts as all zeros. */
typedef struct {
    const OutputStyle *style;
    uint64_t height;           /* of the board that the rows were numbered for */
    KnownText endings[SHAPES]; /* a code and --eol, if that is short */
    KnownText known[AXIS_COUNT][KNOWN_COORDINATES];
} CoordinateCache;

void coordinate_cache_open(CoordinateCache *cache, const OutputStyle *style, uint64_t height);
char *new_coordinate_write(CoordinateCache *cache, Axis axis, uint64_t position, char *out);

static inline char *copy_known(char *out, const KnownText *known)
{
    const size_t length = known->length;
    memcpy(out, known->text, SHORT_FIELD);
    return out + length;
}

/* Writes a coordinate as the user counts it, with the separator after it. */
static inline char *coordinate_write(CoordinateCache *cache, Axis axis, uint64_t position,
                                     char *out)
{
    const KnownText *known = &cache->known[axis][position % KNOWN_COORDINATES];
    return known->tag == position + 1 ? copy_known(out, known)
                                      : new_coordinate_write(cache, axis, position, out);
}

/* Writes lines of the pieces format while their parts are known. Returns how many it wrote. */
size_t known_elbows_write(const CoordinateCache *cache, Writer *writer, const TfPiece *pieces,
                          size_t count);

/* ---- stretch.c ---- */

/* Copies the text of cells that have been written before. It serves any grid in which equal cells
 * have equal text. */

/* A full cache forgets everything and starts again. */
enum { STRETCH_CELLS = 256, KEPT_STRETCHES = 48, KEPT_BYTES = 1 << 18, STRETCH_SLOT_BITS = 9 };

/* Writes the text of a span of one row. */
typedef void (*RowWriter)(void *context, Writer *writer, const Span *span);

typedef struct {
    uint64_t facts;
    const char *cells, *text; /* both are in the cache's `bytes` */
    size_t length;            /* of the text */
} KeptStretch;

/* Starts as all zeros. */
typedef struct {
    RowWriter write_row;
    void *context;
    bool uses_places;
    uint16_t count;
    size_t bytes_used;
    uint64_t copies;                        /* how often a kept text has been written again */
    size_t resting_cells;                   /* this many more cells are written without the cache */
    uint16_t slots[1 << STRETCH_SLOT_BITS]; /* a hash table of places in `kept`; 0 is free */
    KeptStretch kept[1 + KEPT_STRETCHES];
    char bytes[KEPT_BYTES];
} StretchCache;

/* Forgets all stretches. What `write_row` writes may depend on the span's cells and on whether it
 * ends its row. With `uses_places`, it may also depend on the keys that place_keys makes. */
void stretch_cache_open(StretchCache *cache, RowWriter write_row, void *context, bool uses_places);

/* Gives the same bytes as `write_row` for each row of the span. */
void stretch_cache_write(StretchCache *cache, Writer *writer, const Span *span);

/* ---- label.c ---- */

/* A key is a cell in its low four bits, and four more bits that decide how the cell is shown.
 * Equal keys look the same, so a format can turn each one into text once. */

enum { CELL_BITS = 4, CELL_MASK = 15, PLACE_PERIOD = 3, PLACE_COLOURS = 9 };

/* The bits of a cell that say where it is in its piece's box. */
enum { IN_RIGHT_COLUMN = TF_TOP_RIGHT, IN_LOWER_ROW = TF_BOTTOM_LEFT };

static inline uint8_t key_cell(uint8_t key)
{
    return key & CELL_MASK;
}

static inline unsigned key_extra(uint8_t key)
{
    return (unsigned)key >> CELL_BITS;
}

/* Gives each piece one of nine colours or letters, with no search. If the boxes of two pieces have
 * the same x mod 3 and the same y mod 3, they are too far apart to touch. The extra bits of each
 * key are 3 * (y mod 3) + x mod 3. */
void place_keys(const Span *span, uint8_t *keys);

/* --label scan: pieces numbered by their first cells in reading order, with one row of memory.
 * A piece keeps its number in its elbow's column. It has that column in both of its rows, so no
 * other piece can need the place until it is done. */

typedef struct {
    uint64_t count;
    uint64_t *by_column; /* one for each column of the board */
} Scan;

/* Works out each piece's label, for the grid and for drawings alike. */

enum { LABEL_SIZE = NUMERAL_SIZE };
STATIC_ASSERT(every_label_fits,
              (int)LONGEST_CODE <= LABEL_SIZE && (int)MOST_FIRST_DIGITS <= LABEL_SIZE);

typedef struct {
    const OutputStyle *style;
    bool has_numbers;     /* labels follow from the pieces' numbers, and not from keys */
    unsigned band_extras; /* what the spans must hold */
    Scan scan;
    uint64_t numbers[SPAN_CELLS];
    uint8_t keys[SPAN_CELLS];
} Labeller;

/* For the printer's picture. Its style must have a label. */
bool labeller_open(Labeller *labeller, const Printer *printer);
void labeller_close(Labeller *labeller);

/* Both results last until the next call. A cell with no piece has the number 0. Spans must come
 * to labeller_numbers once each, in reading order. */
const uint8_t *labeller_keys(Labeller *labeller, const Span *span);
const uint64_t *labeller_numbers(Labeller *labeller, const Span *span);

/* Writes the label of a covered cell, and returns its length. With numbers, the key is not used;
 * and without them, the number is not. */
size_t format_label(const Labeller *labeller, uint8_t key, uint64_t number, char text[LABEL_SIZE]);

/* ---- colour.c ---- */

/* The one palette of ansi, svg and png. */

enum { PIECE_INKS = 9, SHAPE_INKS = 4, DEPTH_INKS = 9 };

typedef enum {
    INK_PIECE,
    INK_SHAPE = INK_PIECE + PIECE_INKS,
    INK_DEPTH = INK_SHAPE + SHAPE_INKS, /* from pale to strong */
    INK_BLACK = INK_DEPTH + DEPTH_INKS,
    INK_WHITE,
    INK_UNCOVERED,
    INK_RULING,
    INK_WALL,
    INK_FAULT,
    INK_FAULT_MARK,
    INK_FIGURE,
    INK_COUNT
} Ink;

/* An ink's number in the terminal's 256 colours, and the same colour as 0xRRGGBB. */
unsigned ink_terminal(Ink ink);
uint32_t ink_rgb(Ink ink);

/* Black or white, whichever is easier to read on this ground. */
Ink text_ink(Ink ground);

struct Colouring {
    const char *name;
    bool needs_recursion;
    bool is_for_paper; /* nothing is filled, so only the walls show the pieces */

    /* Makes a key for each cell of the span. `levels` is the picture's. */
    void (*make_keys)(const Span *span, int levels, uint8_t *keys);

    /* The ink of a covered cell's key. */
    Ink (*piece_ink)(uint8_t key);
};

/* Ends with NULL. The first is the default. */
extern const Colouring *const colouring_table[];

/* The ink of any key, whether its cell has a piece or not. */
Ink key_ink(const Colouring *colouring, uint8_t key);

Ink ink_of_piece(const Colouring *colouring, const TfPiece *piece, int levels);

/* ---- caption.c ---- */

/* Lines without trailing spaces, however wide: spaces are held back until something follows. */

typedef struct {
    Writer *writer;
    uint64_t held_spaces;
} Trimmer;

void write_held_spaces(Trimmer *trimmer);

/* The length of the text without the spaces at its end. */
size_t trimmed_length(const char *text, size_t length);

/* Writes a part of a line, and holds back the spaces at its end. */
void write_trimmed(Trimmer *trimmer, const char *text, size_t length);

void end_trimmed_line(Trimmer *trimmer);

/* The text that a drawing writes into its cells: each piece's label in its elbow, or else the
 * labels that an answer came with. A faulty cell's label stands in brackets. */

enum { CAPTION_SIZE = 64 };

/* Printable UTF-8, and empty for most cells. */
typedef struct {
    char text[CAPTION_SIZE];
    size_t length, columns;
} Caption;

typedef struct {
    const Printer *printer;
    size_t widest; /* in columns; 0 if the drawing has no captions */
    Labeller labeller;
    const uint8_t *keys;
    const uint64_t *numbers;
} Captions;

static inline bool has_captions(const Printer *printer)
{
    return printer->style->label || printer->picture->own_label;
}

/* Also starts a pass over the window. `extras` is as for band_open. */
bool captions_open(Captions *captions, Printer *printer, unsigned extras);
void captions_close(Captions *captions);

/* Each span must come here once, in reading order, before its captions are asked for. */
void captions_take(Captions *captions, const Span *span);

Caption caption_at(const Captions *captions, const Span *span, size_t index);

/* Writes the caption in the middle of `width` columns, and returns the end. */
char *caption_write(const Caption *caption, size_t width, char *out);

/* --rulers in text: column numbers above a drawing, and row numbers to its left. Without that
 * option, these write nothing and need no room. */

/* The digits in the window's largest column number, and in its largest row number. */
size_t column_ruler_digits(const Printer *printer);
size_t row_ruler_digits(const Printer *printer);

/* Writes the line of column numbers. A cell is `wall` columns of wall, and `width` more. */
void write_column_ruler(Printer *printer, size_t wall, size_t width);

/* Both start a line of the drawing: one with its row's number, and one with as many spaces. */
void write_row_number(const Printer *printer, uint64_t y, Trimmer *trimmer);
void write_row_margin(const Printer *printer, Trimmer *trimmer);

/* ---- image.c ---- */

/* With fewer pixels a cell than these, thin lines and walls would hide the colours. */
enum { LINES_FROM_SCALE = 3, WALLS_FROM_SCALE = 6 };

/* A ring points out a missing cell that is too small to notice. These are its radii. */
enum { RING_INSIDE = 11, RING_OUTSIDE = 21, RING_BORDER = 3 };

/* The pixels across one cell, and down it. */
uint64_t pixels_across(const Printer *printer);
uint64_t pixels_down(const Printer *printer);

bool hole_has_ring(const Printer *printer);

/* The side of the smallest quadrants that are large enough to have their cuts drawn. */
uint64_t smallest_cut_half(const Printer *printer);

/* The cuts of the proof. A square is cut into quadrants when its centre piece goes down. */

typedef struct {
    uint64_t x, y; /* the first cell of the bottom right quadrant */
    uint64_t half; /* the side of a quadrant */
} Cut;

typedef void (*CutVisitor)(const Cut *cut, void *context);

/* Visits the cuts made so far in the squares that meet the window, where a quadrant's side is
 * `least_half` or more. That must be at least 2. */
void visit_cuts(const Picture *picture, const TfWindow *window, uint64_t least_half,
                CutVisitor visit, void *context);

#endif
