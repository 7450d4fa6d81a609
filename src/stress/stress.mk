# coinshift-stress, the script that tries a program on many inputs.

$(STRESS): src/stress/main.sh
	@mkdir -p $(@D)
	cp $< $@
	chmod 755 $@
