# make              the three programs and the library, in build/
# make test         the tests; also: test-all, bench, fuzz, coverage, lint, format
# make submissions  single files for judges; make packages: problem packages
# make install      also: uninstall, dist, windows, clean

BUILD := build
PREFIX ?= /usr/local
CFLAGS ?= -O2

# Neither make nor the recipes can take a path with a space or one of these characters.
SPECIAL := * ? [ ' " ` \ $$ ; & | < > ( ) { } % :
ifneq ($(words $(BUILD))$(strip $(foreach character,$(SPECIAL),$(findstring $(character),$(BUILD)))),1)
$(error BUILD must be one path, with no space and none of $(SPECIAL))
endif

# $(call quote,TEXT) is the text as one word of the shell.
quote = '$(subst ','\'',$(1))'

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow
COMPILE = $(CC) -std=c11 $(WARNINGS) -Iinclude -Isrc $(CPPFLAGS) $(CFLAGS)
EXE := $(if $(findstring mingw,$(shell $(CC) -dumpmachine 2>/dev/null)),.exe)
VERSION = $(shell sed -n 's/.*COINSHIFT_VERSION "\(.*\)"/\1/p' include/coinshift/version.h)

LIBRARY_SOURCES := $(wildcard src/construct/*.c) src/board/board.c
PROGRAM_SOURCES := src/main.c src/board/row.c $(wildcard src/program/*/*.c)
PUBLIC_HEADERS := $(wildcard include/coinshift/*.h)
HEADERS := $(PUBLIC_HEADERS) $(wildcard src/*/*.h src/program/*/*.h)
SENTENCES := $(wildcard src/program/text/sentences/*.inc)
LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/obj/%.o)
PROGRAM_OBJECTS := $(PROGRAM_SOURCES:%.c=$(BUILD)/obj/%.o)
# What the tools are built on: all of the program but its main and its commands.
SHARED_OBJECTS := $(filter-out %/main.o $(BUILD)/obj/src/program/commands/%,$(PROGRAM_OBJECTS))
TOOL_OBJECTS :=
LIBRARY := $(BUILD)/libcoinshift.a
PROGRAM := $(BUILD)/coinshift$(EXE)
STRESS := $(BUILD)/coinshift-stress$(EXE)
KIT := $(BUILD)/coinshift-kit$(EXE)

.PHONY: all clean mark-build FORCE
.DELETE_ON_ERROR:

all: $(PROGRAM) $(STRESS) $(KIT) $(LIBRARY)

$(PROGRAM): $(PROGRAM_OBJECTS) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

$(LIBRARY): $(LIBRARY_OBJECTS)
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/obj/src/%.o: src/%.c $(HEADERS) $(SENTENCES) $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

# Rewritten only when the compiler or its flags change, so that just then everything is rebuilt.
# A bare "make install" keeps whatever was built.
FLAGS = $(call quote,$(COMPILE) $(LDFLAGS))
ifneq ($(MAKECMDGOALS) $(origin CC) $(origin CFLAGS) $(origin LDFLAGS),install default file undefined)
$(BUILD)/flags: FORCE
endif
$(BUILD)/flags: | mark-build
	@mkdir -p $(@D)
	@[ "$$(cat $@ 2>/dev/null)" = $(FLAGS) ] || printf '%s\n' $(FLAGS) > $@

# A folder is ours if it is build/, or if it was new or empty when make first wrote to it.
BUILD_MARK := $(BUILD)/.coinshift-build
BUILD_HAD_FILES := $(shell ls -A -- $(BUILD) 2>/dev/null)
mark-build:
	@$(if $(BUILD_HAD_FILES),:,mkdir -p $(BUILD) && : > $(BUILD_MARK))

clean:
	@[ $(BUILD) = build ] || [ ! -e $(BUILD) ] || [ -f $(BUILD_MARK) ] || \
	    { echo 'make clean: $(BUILD) is kept, because make did not create it' >&2; exit 1; }
	rm -rf -- $(BUILD)

include src/tools/system/system.mk src/tools/kit/kit.mk src/tools/stress/stress.mk
include src/install/install.mk tests/tests.mk $(wildcard tests/wine/*.mk)

$(TOOL_OBJECTS): $(wildcard src/tools/*/*.h src/tools/*/*.inc src/tools/*/*/*.h src/tools/*/*/*.inc)
