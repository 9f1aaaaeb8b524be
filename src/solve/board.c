/* The board as a subject: its tiling, as a Picture. */
#include "solve/solve.h"

/* Below this many cells, the plain recursion is done before the block cache could be built. */
enum { CACHE_PAYS_FROM = 1 << 14 };

typedef struct {
    TfTiling tiling;
    TfSteps steps;
    bool is_unfinished; /* the picture shows `stage`, and not the whole tiling */
    TfStage stage;
    uint64_t cells_asked;
    bool has_cache;
    TfBlockCache cache;
} Solver;

/* Builds the cache once enough cells have been asked for. Returns NULL until then. */
static const TfBlockCache *cache_for(Solver *solver, const TfWindow *window)
{
    if (solver->has_cache)
        return &solver->cache;
    if (solver->tiling.k <= TF_BLOCK_K)
        return NULL;
    solver->cells_asked += window->width * window->height;
    if (solver->cells_asked < CACHE_PAYS_FROM)
        return NULL;
    tf_block_cache_build(&solver->cache);
    solver->has_cache = true;
    return &solver->cache;
}

static void fill_board(const Picture *picture, const TfGrid *grid)
{
    Solver *solver = picture->source;
    tf_board_fill(&solver->tiling, cache_for(solver, &grid->window),
                  solver->is_unfinished ? &solver->stage : NULL, grid);
}

/* A visitor, and the stage whose pieces it should see. */
typedef struct {
    const TfStage *stage;
    TfPieceVisitor visit;
    void *context;
} StageFilter;

static bool visit_placed(const TfPiece *pieces, size_t count, void *context)
{
    const StageFilter *filter = context;
    for (const TfPiece *piece = pieces; piece < pieces + count; piece++)
        if (tf_stage_shows(filter->stage, piece) && !filter->visit(piece, 1, filter->context))
            return false;
    return true;
}

static bool walk_board(const Picture *picture, const TfWindow *window, TfPieceVisitor visit,
                       void *context)
{
    Solver *solver = picture->source;
    const TfBlockCache *cache = cache_for(solver, window);
    StageFilter filter = {&solver->stage, visit, context};
    if (solver->is_unfinished)
        return tf_board_walk(&solver->tiling, cache, window, visit_placed, &filter);
    return tf_board_walk(&solver->tiling, cache, window, visit, context);
}

static TfStage stage_of(const Solver *solver, uint64_t frame)
{
    if (frame == 0)
        return (TfStage){0, 0};
    return tf_frame_stage((unsigned)solver->tiling.k, solver->steps, frame - 1);
}

static void go_to_stage(Picture *picture, uint64_t frame)
{
    Solver *solver = picture->source;
    solver->is_unfinished = true;
    solver->stage = stage_of(solver, frame);
}

/* Frames only ever add pieces, so a binary search finds the first that shows one. */
static uint64_t first_frame_with(const Picture *picture, const TfPiece *piece)
{
    uint64_t low = 1;
    uint64_t high = picture->frame_count;
    while (low < high) {
        const uint64_t middle = low + (high - low) / 2;
        const TfStage stage = stage_of(picture->source, middle);
        if (tf_stage_shows(&stage, piece))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static bool is_same_board(const TfBoard *one, const TfBoard *other)
{
    return one->width == other->width && one->height == other->height &&
           one->has_hole == other->has_hole && one->hole_x == other->hole_x &&
           one->hole_y == other->hole_y;
}

static Picture solve_board(void *memory, const Judge *judge, TfSteps steps, const Problem *problem)
{
    Solver *solver = memory;
    (void)judge;
    if (!is_same_board(&solver->tiling.board, &problem->board))
        tf_board_tile(&solver->tiling, &problem->board);
    solver->steps = steps;
    solver->is_unfinished = false;
    return (Picture){.width = problem->board.width,
                     .height = problem->board.height,
                     .source = solver,
                     .fill = fill_board,
                     .levels = solver->tiling.k,
                     .frame_count = tf_frame_count((unsigned)solver->tiling.k, steps),
                     .go_to_frame = go_to_stage,
                     .board = &solver->tiling.board,
                     .walk = walk_board,
                     .first_frame_with = first_frame_with};
}

/* The option that needs the pieces' numbers in the recursion, or NULL. */
static const char *numbered_option(const OutputStyle *style, const Look *look)
{
    if (look->plays)
        return "--play";
    if (label_needs_recursion(style->label))
        return "--label order";
    if (format_has(style->format, FORMAT_RECURSION))
        return "--format trace";
    if (look->steps != TF_STEPS_NONE)
        return look->frame.is_given ? "--frame" : "--steps";
    return NULL;
}

bool recursion_serves(const TfBoard *board, int k, const OutputStyle *style, const Look *look,
                      Error *error)
{
    const char *numbered = numbered_option(style, look);
    const bool needs_depth = look->colouring && look->colouring->needs_recursion;
    if ((numbered || needs_depth) && k == TF_NOT_RECURSIVE) {
        const char *option = numbered ? numbered : "--colour depth";
        const bool scan_would_serve = label_needs_recursion(style->label) && !look->plays;
        return FAIL_USAGE(error,
                          "%s belongs to the recursion, which needs a square of side 2^k with a "
                          "missing cell, and this board is %" PRIu64 " by %" PRIu64 "%s%s",
                          option, board->width, board->height, board->has_hole ? "" : " with none",
                          scan_would_serve ? ": --label scan numbers any board" : "");
    }
    if (numbered && k > TF_MAX_NUMBERED_K)
        return FAIL(error, "%s works up to k = %d, and k is %d: take a smaller k, or leave it out",
                    numbered, TF_MAX_NUMBERED_K, k);
    return true;
}

static bool validate_board(Problem *problem, const Judge *judge, const Look *look,
                           const Statement *statement, Error *error)
{
    if (!board_validate(problem, &judge->input, statement, error))
        return false;
    if (!recursion_serves(&problem->board, tf_board_k(&problem->board), &judge->output, look,
                          error))
        return fail_at(problem->place, error);
    return true;
}

const Subject board_subject = {.name = "board",
                               .answer_name = "tiling",
                               .size_options = "-k or --size",
                               .field_list = "k, side, w, h, x and y",
                               .first_field = FIELD_K,
                               .last_field = FIELD_Y,
                               .usual_fields = "k x y",
                               .usual_steps = "piece",
                               .validate = validate_board,
                               .solver_size = sizeof(Solver),
                               .solve = solve_board};
