set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    set(CMAKE_C_FLAGS_RELEASE "-O2" CACHE STRING "Release flags" FORCE)
endif()

include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/plugins/include)
add_compile_definitions(_XOPEN_SOURCE=700 FIVELINE_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wno-format-nonliteral
    -Wno-format-truncation -Wvla -Wundef)

if(FIVELINE_WERROR)
    add_compile_options(-Werror)
endif()
if(FIVELINE_SANITIZE)
    add_compile_options(-g -fsanitize=address,undefined -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

include(CheckCCompilerFlag)
include(CheckPIESupported)

if(WIN32)
    # MinGW's own isfinite and isnan raise this warning.
    add_compile_options(-Wno-float-conversion)
    # As much stack as on Linux.
    add_link_options(-static-libgcc LINKER:--stack,8388608
        LINKER:--dynamicbase,--high-entropy-va,--nxcompat)
else()
    check_pie_supported()
    add_compile_options(-fstack-protector-strong -fstack-clash-protection)
    add_link_options(LINKER:-z,relro,-z,now LINKER:--as-needed)
    check_c_compiler_flag(-fcf-protection HAS_CF_PROTECTION)
    if(HAS_CF_PROTECTION)
        add_compile_options(-fcf-protection)
    endif()
    # It needs optimisation, and hides errors from AddressSanitizer. A distribution's own wins.
    if(NOT FIVELINE_SANITIZE AND NOT CMAKE_C_FLAGS MATCHES _FORTIFY_SOURCE)
        add_compile_options("$<$<NOT:$<CONFIG:Debug>>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=2>")
    endif()
endif()
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
