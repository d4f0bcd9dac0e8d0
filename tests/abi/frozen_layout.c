#include "tests/abi/v1/fiveline/plugin.h"

#include "tests/abi/layout.h"

const Fact FROZEN_FACTS[] = {
#include "tests/abi/facts.inc"
};

const char *const FROZEN_EXTENSIONS[2] = {FIVELINE_EXT_OPTIONS, FIVELINE_EXT_ANALYSIS};
