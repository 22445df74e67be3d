#include "editor/prover/reach.h"
