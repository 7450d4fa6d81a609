# make              the program, the stress script and the library, in build/
# make test         the tests; also: bench, fuzz, coverage, lint, format
# make submissions  single files for judges; make packages: problem packages
# make install      also: uninstall, dist, clean

BUILD := build
PREFIX ?= /usr/local
CFLAGS ?= -O2

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow
COMPILE = $(CC) -std=c11 $(WARNINGS) -Iinclude -Isrc $(CPPFLAGS) $(CFLAGS)
EXE := $(if $(findstring mingw,$(shell $(CC) -dumpmachine 2>/dev/null)),.exe)
VERSION = $(shell sed -n 's/.*COINSHIFT_VERSION "\(.*\)"/\1/p' include/coinshift/version.h)

LIBRARY_SOURCES := $(wildcard src/construct/*.c) src/board/board.c
PROGRAM_PARTS := text input write check search harness problems cli
PROGRAM_SOURCES := src/board/row.c $(wildcard $(PROGRAM_PARTS:%=src/%/*.c))
PUBLIC_HEADERS := $(wildcard include/coinshift/*.h)
HEADERS := $(PUBLIC_HEADERS) $(wildcard src/*/*.h)
SENTENCES := $(wildcard src/text/sentences/*.inc)
LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/obj/%.o)
PROGRAM_OBJECTS := $(PROGRAM_SOURCES:%.c=$(BUILD)/obj/%.o)
LIBRARY := $(BUILD)/libcoinshift.a
PROGRAM := $(BUILD)/coinshift$(EXE)
STRESS := $(BUILD)/coinshift-stress

.PHONY: all clean FORCE
.DELETE_ON_ERROR:

all: $(PROGRAM) $(STRESS) $(LIBRARY)

$(PROGRAM): $(PROGRAM_OBJECTS) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

$(LIBRARY): $(LIBRARY_OBJECTS)
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/obj/%.o: %.c $(HEADERS) $(SENTENCES) $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

# Rewritten only when the compiler or its flags change, so that just then everything is rebuilt.
# A bare "make install" keeps whatever was built.
FLAGS = '$(subst ','\'',$(COMPILE) $(LDFLAGS))'
ifneq ($(MAKECMDGOALS) $(origin CC) $(origin CFLAGS) $(origin LDFLAGS),install default file undefined)
$(BUILD)/flags: FORCE
endif
$(BUILD)/flags:
	@mkdir -p $(@D)
	@[ "$$(cat $@ 2>/dev/null)" = $(FLAGS) ] || printf '%s\n' $(FLAGS) > $@

clean:
	rm -rf $(BUILD)

include src/kit/kit.mk src/stress/stress.mk src/install/install.mk tests/tests.mk
