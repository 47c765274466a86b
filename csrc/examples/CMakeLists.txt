# A project of its own, built against an installed mqsig.
cmake_minimum_required(VERSION 3.16)
project(mqsig_example LANGUAGES C)
find_package(mqsig 0.1 REQUIRED)

add_executable(sign sign.c)
target_link_libraries(sign PRIVATE mqsig::mqsig)

add_executable(sign-static sign.c)
target_link_libraries(sign-static PRIVATE mqsig::static)
