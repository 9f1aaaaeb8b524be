#include "cli/files.h"

#include <errno.h>

#include "cli/draw.h"
#include "io/io.h"

/* A closed standard input would become the next file that is opened, and be read in its place. */
static bool is_closed(FILE *stream)
{
#ifdef EBADF
    errno = 0;
    return ftell(stream) < 0 && errno == EBADF;
#else
    return ferror(stream) != 0;
#endif
}

bool open_input(Decoder *input, const char *path, const Console *console, Error *error)
{
    if (strcmp(path, "-") == 0) {
        *input = (Decoder){.stream = console->input};
        if (is_closed(console->input))
            return FAIL(error, "cannot read standard input: %s", strerror(errno));
        return true;
    }
    *input = (Decoder){.stream = fopen(path, "rb"), .name = path};
    const int reason = errno;
    if (!input->stream)
        return FAIL(error, "cannot open %s: %s", QUOTE(path), strerror(reason));
    return true;
}

void close_input(const Decoder *input)
{
    /* Every read has been checked, so nothing can be lost here. */
    if (input->name && input->stream)
        (void)fclose(input->stream);
}

bool can_take_format(const Output *output, const Format *format)
{
#ifdef _WIN32
    /* Standard output rewrites newlines here, and ISO C has no sure way to stop it. */
    if (format_has(format, FORMAT_BINARY) && !output->path)
        return FAIL_USAGE(output->error,
                          "%s cannot go to standard output on this system: use -o FILE",
                          format->name);
#else
    (void)output, (void)format;
#endif
    return true;
}

bool print_read_board(ReadBoard *read, const OutputStyle *style, const Look *look, Output *output)
{
    Picture picture = read_board_picture(read);
    Printer *printer = printer_new(style, look, output_write, output, NULL, output->error);
    const bool is_printed = printer && printer_take(printer, &picture) && output_open(output) &&
                            print_case(printer, 1) && writer_flush(&printer->writer);
    printer_free(printer);
    return is_printed;
}
