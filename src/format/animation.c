#include "format/animation.h"

#include <stdlib.h>

/* In thousandths of a percent of the loop. The finished board rests for the remainder. */
enum { BUILDING_ENDS = 80000, LONGEST_FADE = 2500, PERCENT = 1000, LOOP_SECONDS = 10 };

static bool add_arrivals(const TfPiece *pieces, size_t count, void *context)
{
    Animation *animation = context;
    const Picture *picture = animation->picture;
    for (const TfPiece *piece = pieces; piece < pieces + count; piece++)
        animation->arrivals[animation->count++] =
            (Arrival){*piece, picture->first_frame_with(picture, piece), 0};
    return true;
}

/* No two arrivals compare equal, so every qsort gives the same order. */
static int compare_arrivals(const void *first, const void *second)
{
    const Arrival *one = first;
    const Arrival *other = second;
    if (one->frame != other->frame)
        return one->frame < other->frame ? -1 : 1;
    if (one->piece.number != other->piece.number)
        return one->piece.number < other->piece.number ? -1 : 1;
    return 0;
}

void animation_plan(Animation *animation, Printer *printer)
{
    Arrival *arrivals = animation->arrivals;
    animation->picture = printer->picture;
    animation->count = animation->steps = 0;
    walk_pieces(printer, add_arrivals, animation);
    qsort(arrivals, animation->count, sizeof *arrivals, compare_arrivals);
    for (size_t index = 0; index < animation->count; index++) {
        if (index == 0 || arrivals[index].frame != arrivals[index - 1].frame)
            animation->steps++;
        arrivals[index].step = animation->steps - 1;
    }
}

/* Only the keyframes ever hide a piece, so a viewer that ignores them shows the finished board. */
void animation_write_style(const Animation *animation, Writer *writer)
{
    const unsigned long steps = (unsigned long)animation->steps;
    const unsigned long fade =
        (unsigned long)smaller(BUILDING_ENDS / (steps + 1) / 2, LONGEST_FADE);
    writer_string(writer, "<style>\n");
    for (unsigned long step = 0; step < steps; step++) {
        const unsigned long shown = BUILDING_ENDS * (2 * step + 1) / (2 * steps);
        const unsigned long hidden = shown - fade;
        WRITE(writer,
              ".s%lu{animation:s%lu %ds infinite}"
              "@keyframes s%lu{0%%,%lu.%03lu%%{opacity:0}%lu.%03lu%%,100%%{opacity:1}}\n",
              step, step, LOOP_SECONDS, step, hidden / PERCENT, hidden % PERCENT, shown / PERCENT,
              shown % PERCENT);
    }
    writer_string(writer, "@media (prefers-reduced-motion:reduce){*{animation:none!important}}\n"
                          "</style>\n");
}
