/* The totem and its family as a subject: a figure, as a Picture. */
#include "solve/solve.h"

/* A large picture is drawn from a large motif of up to MOTIF_CELLS cells. Making that motif pays
 * once ENLARGING_PAYS_FROM cells have been asked for. */
enum { MOTIF_CELLS = 1 << 16, ENLARGING_PAYS_FROM = 1 << 14 };

typedef struct {
    TfFigure figure;
    unsigned size;
    uint64_t cells_asked;
    bool has_enlarged; /* the three members below have been made */
    unsigned enlarged_size;
    TfFigure enlarged;
    uint8_t enlarged_motif[MOTIF_CELLS];
} Drawer;

static void enlarge(Drawer *drawer)
{
    const TfFigure *figure = &drawer->figure;
    unsigned size = 1;
    while (tf_figure_width(figure, size + 1) * tf_figure_height(figure, size + 1) <= MOTIF_CELLS)
        size++;
    drawer->enlarged = tf_figure_enlarge(figure, size, drawer->enlarged_motif);
    drawer->enlarged_size = size;
    drawer->has_enlarged = true;
}

static void fill_figure(const Picture *picture, const TfGrid *grid)
{
    Drawer *drawer = picture->source;
    drawer->cells_asked += grid->window.width * grid->window.height;
    if (!drawer->has_enlarged && drawer->cells_asked >= ENLARGING_PAYS_FROM)
        enlarge(drawer);
    if (drawer->has_enlarged && drawer->size >= drawer->enlarged_size)
        tf_figure_fill(&drawer->enlarged, drawer->size - drawer->enlarged_size + 1, grid);
    else
        tf_figure_fill(&drawer->figure, drawer->size, grid);
}

/* Frame N of a figure is its size N. */
static void go_to_size(Picture *picture, uint64_t frame)
{
    Drawer *drawer = picture->source;
    drawer->size = (unsigned)frame;
    picture->width = tf_figure_width(&drawer->figure, drawer->size);
    picture->height = tf_figure_height(&drawer->figure, drawer->size);
}

static Picture solve_figure(void *memory, const Judge *judge, TfSteps steps, const Problem *problem)
{
    Drawer *drawer = memory;
    (void)steps;
    drawer->figure = input_figure(&judge->input);
    drawer->size = problem->figure_size;
    return (Picture){.width = problem->board.width,
                     .height = problem->board.height,
                     .source = drawer,
                     .fill = fill_figure,
                     .levels = (int)problem->figure_size,
                     .frame_count = problem->figure_size,
                     .frames_grow = true,
                     .go_to_frame = go_to_size,
                     .glyphs = &judge->input.motif.glyphs,
                     .is_totem = figure_is_totem(&drawer->figure)};
}

static bool validate_figure(Problem *problem, const Judge *judge, const Look *look,
                            const Statement *statement, Error *error)
{
    (void)look;
    return figure_validate(problem, &judge->input, statement, error);
}

const Subject figure_subject = {.name = "totem",
                                .answer_name = "figure",
                                .size_options = "-n",
                                .field_list = "n, level and rows",
                                .first_field = FIELD_N,
                                .last_field = FIELD_ROWS,
                                .usual_fields = "n",
                                .usual_steps = "level",
                                .validate = validate_figure,
                                .solver_size = sizeof(Drawer),
                                .solve = solve_figure};
