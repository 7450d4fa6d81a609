# coinshift-stress, which tries a program on many inputs.

STRESS_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard src/tools/stress/*.c src/tools/stress/*/*.c))
TOOL_OBJECTS += $(STRESS_OBJECTS)

$(STRESS): $(STRESS_OBJECTS) $(SYSTEM_OBJECTS) $(SHARED_OBJECTS) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(SYSTEM_LIBRARIES)
