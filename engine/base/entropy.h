/* Moved. */
#include "engine/os/entropy.h"
