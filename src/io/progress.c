/* The line that --progress shows: how much of a case is done, and how long the rest will take. */
#include "io/io.h"

double seconds_left(double seconds_spent, double fraction)
{
    return seconds_spent * (1 - fraction) / fraction;
}

static void show_progress(Progress *progress, double fraction, double left)
{
    const uint64_t seconds = (uint64_t)(left + 0.5);
    char line[96];
    const int length =
        snprintf(line, sizeof line, "case %" PRIu64 ": %d%%, %" PRIu64 ":%02d:%02d left",
                 progress->case_number, (int)(100 * fraction), seconds / 3600,
                 (int)(seconds / 60 % 60), (int)(seconds % 60));
    /* Padding wipes a longer line. If the stream fails, the report stops and the run goes on. */
    if (fprintf(progress->stream, "\r%-*s", progress->shown_length, line) < 0 ||
        fflush(progress->stream) != 0)
        progress->stream = NULL;
    progress->shown_length = length;
}

void progress_begin(Progress *progress, uint64_t case_number)
{
    if (!progress->stream)
        return;
    progress->started = time(NULL);
    if (progress->case_number == 0)
        progress->last_shown = progress->started;
    progress->case_number = case_number;
}

void progress_update(Progress *progress, double fraction)
{
    if (!progress->stream || fraction <= 0)
        return;
    const time_t now = time(NULL);
    const double spent = difftime(now, progress->started);
    if (difftime(now, progress->last_shown) < 1 || spent < 0)
        return;
    progress->last_shown = now;
    show_progress(progress, fraction, seconds_left(spent, fraction));
}

void progress_end(Progress *progress, bool is_complete)
{
    if (progress->stream && progress->case_number > 0 && is_complete)
        show_progress(progress, 1, 0);
    if (progress->stream && progress->shown_length > 0)
        (void)fputc('\n', progress->stream);
    progress->case_number = 0;
    progress->shown_length = 0;
}
