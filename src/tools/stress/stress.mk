# coinshift-stress, which tries a program on many inputs.

STRESS_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard src/tools/stress/*.c src/tools/stress/*/*.c))
STRESS_OBJECTS += $(BUILD)/obj/handlers.o
TOOL_OBJECTS += $(STRESS_OBJECTS)

$(STRESS): $(STRESS_OBJECTS) $(SYSTEM_OBJECTS) $(SHARED_OBJECTS) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(SYSTEM_LIBRARIES)

$(BUILD)/obj/handlers.c: src/tools/text/embed.sh src/tools/stress/languages/embedded/handlers.c | mark-build
	@mkdir -p $(@D)
	sh $< check_handlers $(word 2,$^) > $@

$(BUILD)/obj/handlers.o: $(BUILD)/obj/handlers.c $(BUILD)/flags
	$(COMPILE) -c -o $@ $<
