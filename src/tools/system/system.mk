# The layer between the tools and the operating system.

SYSTEM_SOURCES := src/tools/system/portable.c $(wildcard src/tools/system/$(if $(EXE),windows,posix)/*.c)
SYSTEM_OBJECTS := $(SYSTEM_SOURCES:%.c=$(BUILD)/obj/%.o)
SYSTEM_LIBRARIES := $(if $(EXE),,-pthread $(if $(filter Darwin,$(shell uname)),-liconv))
TOOL_OBJECTS += $(SYSTEM_OBJECTS)
