# Defines mqsig::mqsig, the shared library, and mqsig::static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/mqsig-targets.cmake")
