"""For the processes that tests start. Collecting garbage during imports costs a tenth of each start."""

import gc

gc.set_threshold(50_000)
