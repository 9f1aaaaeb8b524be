#include "print/animation.h"

#include <stdlib.h>

#include "io/system.h"

/* In thousandths of a percent of the loop. The finished board rests for the remainder. */
enum { BUILDING_ENDS = 80000, LONGEST_FADE = 2500, PERCENT = 1000, LOOP_SECONDS = 10 };

/* Frames only ever add pieces, so bisection finds the first that shows one. */
static uint64_t first_frame(const Printer *printer, const TfPiece *piece)
{
    uint64_t low = 0;
    uint64_t high = printer->view.frames - 1;
    while (low < high) {
        const uint64_t middle = low + (high - low) / 2;
        const TfStage stage =
            tf_frame_stage((unsigned)printer->scene.tiling->k, printer->dialect->steps, middle);
        if (tf_stage_shows(&stage, piece))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static bool add_entrances(const TfPiece *pieces, size_t count, void *context)
{
    Animation *animation = context;
    for (const TfPiece *piece = pieces; piece < pieces + count; piece++)
        animation->entrances[animation->count++] =
            (Entrance){*piece, first_frame(animation->printer, piece), 0};
    return true;
}

/* No two entrances compare equal, so every qsort gives the same order. */
static int compare_entrances(const void *first, const void *second)
{
    const Entrance *one = first;
    const Entrance *other = second;
    if (one->frame != other->frame)
        return one->frame < other->frame ? -1 : 1;
    return (one->piece.number > other->piece.number) - (one->piece.number < other->piece.number);
}

bool animation_plan(Animation *animation, const Printer *printer)
{
    const TfWindow *window = &printer->view.window;
    const size_t most_pieces = (size_t)(window->width * window->height);
    Entrance *entrances = allocate(most_pieces * sizeof *entrances, printer->error);
    *animation = (Animation){printer, entrances, 0, 0};
    if (!entrances)
        return false;
    tf_board_walk(printer->scene.tiling, NULL, window, add_entrances, animation);
    qsort(entrances, animation->count, sizeof *entrances, compare_entrances);
    for (size_t index = 0; index < animation->count; index++) {
        animation->beats += index == 0 || entrances[index].frame != entrances[index - 1].frame;
        entrances[index].beat = animation->beats - 1;
    }
    return true;
}

/* Only the keyframes ever hide a piece, so a viewer that ignores them shows the finished board. */
void animation_write_style(const Animation *animation, Writer *writer)
{
    const unsigned long beats = (unsigned long)animation->beats;
    const unsigned long interval = BUILDING_ENDS / (beats + 1);
    const unsigned long fade = interval / 2 < LONGEST_FADE ? interval / 2 : LONGEST_FADE;
    writer_string(writer, "<style>\n");
    for (unsigned long beat = 0; beat < beats; beat++) {
        const unsigned long shown = BUILDING_ENDS * (2 * beat + 1) / (2 * beats);
        const unsigned long hidden = shown - fade;
        WRITE(writer,
              ".b%lu{animation:b%lu %ds infinite}"
              "@keyframes b%lu{0%%,%lu.%03lu%%{opacity:0}%lu.%03lu%%,100%%{opacity:1}}\n",
              beat, beat, LOOP_SECONDS, beat, hidden / PERCENT, hidden % PERCENT, shown / PERCENT,
              shown % PERCENT);
    }
    writer_string(writer, "</style>\n");
}
