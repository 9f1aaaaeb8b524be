# Leaves ./tilefract, and everything else in build/. Needs GNU make.

CFLAGS ?= -O3
prefix ?= /usr/local
PREFIX ?= $(prefix)
# Some shells pass PREFIX=~/.local on as it is, which would make a folder with the name ~.
override PREFIX := $(if $(filter ~ ~/%,$(firstword $(PREFIX))),$(HOME)$(subst @~,,@$(PREFIX)),$(PREFIX))
BUILD = build
# A compiler for Windows adds .exe to the name of every program that it writes.
EXE := $(if $(shell $(CC) -dumpmachine 2>/dev/null | grep -E 'mingw|cygwin|msys|windows'),.exe)
PROGRAM = tilefract$(EXE)

VERSION := $(shell sed -n 's/^static const char version.*"\(.*\)";/\1/p' src/cli/dispatch.c)
WARNINGS = -Wall -Wextra -pedantic
# Without this, a 32-bit build cannot open a file of 2 GiB or more.
LARGE_FILES = -D_FILE_OFFSET_BITS=64
COMPILE = $(CC) -std=c99 $(WARNINGS) -Iinclude -Isrc $(LARGE_FILES) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

HEADERS := $(wildcard include/tilefract/*.h src/*/*.h)
SOURCES := $(filter-out src/cli/main.c src/submission/%,$(sort $(wildcard src/*/*.c)))
PARTS := $(sort $(wildcard src/source/parts/*.[ch]))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
LIBRARY = $(BUILD)/libtilefract.a

.PHONY: all submission pictures install uninstall dist clean
.DELETE_ON_ERROR:

all: $(PROGRAM) $(LIBRARY)

$(PROGRAM): $(BUILD)/src/cli/main.o $(OBJECTS)
	$(LINK) -o $@ $^ $(LDLIBS)

$(LIBRARY): $(filter $(BUILD)/src/core/%,$(OBJECTS))
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/%.o: %.c Makefile $(HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

# `tilefract source` puts programs together from these parts, and each of their lines becomes a
# string in parts.inc. That file is committed, so that src/all.c builds with no make and no shell.
$(BUILD)/parts.inc: $(PARTS) Makefile
	@mkdir -p $(@D)
	@{ echo '/* Made by make from the files in parts/. Edit those, and not this file. */' && \
	for part in $(filter-out %/sample.h,$(PARTS)); do \
		echo "\"@$${part##*/}\"," && tr -d '\r' <$$part | sed 's/[\\"?]/\\&/g; s/.*/"&",/' || exit 1; \
	done; } >$@
	@tr -d '\r' <src/source/parts.inc | cmp -s - $@ || cp $@ src/source/parts.inc

$(BUILD)/src/source/template.o: $(BUILD)/parts.inc

# ---- One C file for a judge: make submission ARGS="board --judge luogu-p1228" ----

ASSEMBLER := $(filter-out %/main.c,$(wildcard src/submission/*.c))

$(BUILD)/assemble$(EXE): $(ASSEMBLER:%.c=$(BUILD)/%.o) $(OBJECTS)
	$(LINK) -o $@ $^ $(LDLIBS)

# ARGS is the user's text: neither make nor a shell gets to expand it.
unexport ARGS
submission: export SUBMISSION_ARGS = $(value ARGS)
submission: $(BUILD)/assemble$(EXE)
	@rm -f $(BUILD)/submission.c
	@$(BUILD)/assemble$(EXE) $(BUILD)/submission.c
	@$(CC) -std=c99 -o $(BUILD)/submission $(BUILD)/submission.c || \
		{ rm -f $(BUILD)/submission.c; exit 2; }
	@echo "$(BUILD)/submission.c:" $$(wc -c <$(BUILD)/submission.c) bytes

# ---- The README's pictures ----

pictures: $(PROGRAM)
	./$(PROGRAM) board 4 10 5 --steps piece --colour depth --scale 20 -o examples/board.svg
	./$(PROGRAM) board 7 100 37 --colour shape --scale 3 -o examples/fractal.png
	./$(PROGRAM) totem 5 --scale 6 -o examples/totem.svg

# ---- Installing and packaging ----

BINDIR = $(PREFIX)/bin
MANDIR = $(PREFIX)/share/man/man1
BASHDIR = $(PREFIX)/share/bash-completion/completions
ZSHDIR = $(PREFIX)/share/zsh/site-functions
INCLUDEDIR = $(PREFIX)/include
LIBDIR = $(PREFIX)/lib
PUBLIC_HEADERS := $(notdir $(wildcard include/tilefract/*.h))

install: all
	mkdir -p "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)" "$(DESTDIR)$(BASHDIR)" "$(DESTDIR)$(ZSHDIR)" \
		"$(DESTDIR)$(INCLUDEDIR)/tilefract" "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 755 $(PROGRAM) "$(DESTDIR)$(BINDIR)/tilefract$(EXE)"
	install -m 644 src/tilefract.1 "$(DESTDIR)$(MANDIR)/tilefract.1"
	install -m 644 src/completions/tilefract.bash "$(DESTDIR)$(BASHDIR)/tilefract"
	install -m 644 src/completions/tilefract.zsh "$(DESTDIR)$(ZSHDIR)/_tilefract"
	install -m 644 $(PUBLIC_HEADERS:%=include/tilefract/%) "$(DESTDIR)$(INCLUDEDIR)/tilefract"
	install -m 644 $(LIBRARY) "$(DESTDIR)$(LIBDIR)/libtilefract.a"
	printf '%s\n' "includedir=$(INCLUDEDIR)" "libdir=$(LIBDIR)" '' 'Name: tilefract' \
		'Description: L-tromino tilings and Sierpinski figures' 'Version: $(VERSION)' \
		'Cflags: -I$${includedir}' 'Libs: -L$${libdir} -ltilefract' >$(BUILD)/tilefract.pc
	install -m 644 $(BUILD)/tilefract.pc "$(DESTDIR)$(LIBDIR)/pkgconfig/tilefract.pc"

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/tilefract$(EXE)" "$(DESTDIR)$(MANDIR)/tilefract.1" \
		"$(DESTDIR)$(BASHDIR)/tilefract" "$(DESTDIR)$(ZSHDIR)/_tilefract" \
		"$(DESTDIR)$(LIBDIR)/libtilefract.a" "$(DESTDIR)$(LIBDIR)/pkgconfig/tilefract.pc" \
		$(PUBLIC_HEADERS:%="$(DESTDIR)$(INCLUDEDIR)/tilefract/%")
	rmdir "$(DESTDIR)$(INCLUDEDIR)/tilefract" 2>/dev/null || true

RELEASE = tilefract-$(VERSION)

dist:
	rm -rf $(BUILD)/$(RELEASE)
	mkdir -p $(BUILD)/$(RELEASE)
	cp -R Makefile README.md LICENSE src include tests examples .ci .clang-format .clang-tidy \
		$(BUILD)/$(RELEASE)
	tar -C $(BUILD) -czf $(BUILD)/$(RELEASE).tar.gz $(RELEASE)
	rm -rf $(BUILD)/$(RELEASE)

clean:
	rm -rf $(BUILD) $(PROGRAM) $(PROGRAM).exe

# test, lint, bench, fuzz and coverage
-include tests/rules.mk
