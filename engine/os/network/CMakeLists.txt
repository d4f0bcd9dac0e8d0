# Apart from fiveline_os, so that only the programs that need them link these libraries.
if(WIN32)
    add_library(fiveline_os_network STATIC socket.c windows/socket.c windows/certificates.c)
    target_link_libraries(fiveline_os_network PUBLIC fiveline_os ws2_32 iphlpapi)
else()
    add_library(fiveline_os_network STATIC socket.c posix/socket.c posix/certificates.c)
    target_link_libraries(fiveline_os_network PUBLIC fiveline_os)
    target_compile_definitions(fiveline_os_network PRIVATE _GNU_SOURCE)
endif()
