find_package(TBB REQUIRED)

slosh_library(slosh_compute PUBLIC slosh_core PRIVATE TBB::tbb)
