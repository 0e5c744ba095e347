"""The flags under which machine code is compared."""

from ck_advisor.compiler.flags import Option, without
from ck_advisor.compiler.units import Pass

# Debug information, intermediate code and instrumentation all record how the source was written.
_REVEALS_SPELLING = (
    r"-g(?!cc-).*|-flto.*|-fgpu-rdc|-fno-inline.*|-fwhole-program-vtables|-f(?:no-)?sanitize.*|-fprofile-.*|-pg"
    r"|-fcoverage-.*|-finstrument-functions.*|-fverbose-asm|-fkeep-inline-functions|-fembed-bitcode.*|-emit-llvm"
    r"|-frecord-(?:gcc-switches|command-line)|-ffat-lto-objects|-fvirtual-function-elimination"
)
_SEES_OTHER_FUNCTIONS = r"-O.*|-f(?:no-)?(?:pic|PIC|pie|PIE|semantic-interposition)|-fvisibility.*"
_KEEPS_CONSTRUCTORS_APART = 15
_CLANG_INLINING = [("-mllvm", "-inline-threshold=10000"), ("-mllvm", "-inline-cold-callsite-threshold=10000")]
_GCC_INLINING = [
    *(("--param", f"{name}=100000") for name in ("early-inlining-insns", "max-inline-insns-auto")),
    *(("--param", f"{name}=100000") for name in ("max-inline-insns-single", "max-inline-insns-size")),
    *(("--param", f"{name}=100000") for name in ("inline-unit-growth", "large-function-growth", "large-stack-frame")),
    *((flag,) for flag in ("-fno-partial-inlining", "-fno-ipa-sra", "-fno-ipa-cp", "-fno-ipa-icf")),
    ("-fno-guess-branch-probability",),
]


def for_comparison(pass_: Pass) -> Pass:
    """The user's own optimisation, with -O2 in place of none."""
    options: list[Option] = [*without(pass_.options, _REVEALS_SPELLING), ("-w",), ("-fno-verbose-asm",)]
    levels = [flag for flag, *_ in options if flag.startswith("-O")]
    if not levels or levels[-1] in ("-O0", "-Og"):
        options.append(("-O2",))
    options += [(f'-D{macro}=""',) for macro in ("__DATE__", "__TIME__", "__TIMESTAMP__")]
    if pass_.side:
        options += [("-cuid=ck-advisor",), ("-Xclang", "-fembed-bitcode=off")]  # SPIR-V would hold the command line
    if not pass_.compiler.is_clang:
        options.append(("-frandom-seed=ck-advisor",))
    return pass_.with_options(options)


def fully_inlined(pass_: Pass) -> Pass:
    """A right fold often changes what the compiler chooses to inline, and what a function is called."""
    options = [option for option in for_comparison(pass_).options if not option[-1].startswith("-inline-")]
    if [flag for flag, *_ in options if flag.startswith("-O")][-1] in ("-Os", "-Oz", "-O1", "-O"):
        options.append(("-O2",))
    options += _CLANG_INLINING if pass_.compiler.is_clang else _GCC_INLINING
    return pass_.with_options(options)


def without_function_names(pass_: Pass) -> Pass:
    """Clang labels those strings, so its listings can mask them, and code that reads its own name still compiles."""
    if pass_.compiler.is_clang:
        return pass_
    return pass_.with_options([*pass_.options, ('-D__PRETTY_FUNCTION__=""',)])


def as_the_front_end_has_it(pass_: Pass) -> Pass:
    """A function's code then depends as little as may be on which others are in the same object.

    HIP is never batched, and much GPU code compiles only if it is optimised.
    """
    if pass_.side:
        return for_comparison(pass_)
    options = [*without(pass_.options, f"{_REVEALS_SPELLING}|{_SEES_OTHER_FUNCTIONS}"), ("-w",), ("-fno-verbose-asm",)]
    options += [(f'-D{macro}=""',) for macro in ("__DATE__", "__TIME__", "__TIMESTAMP__")]
    # Clang would call a function of the same object directly. GCC would conclude that it does not throw.
    apart = "-fsemantic-interposition" if pass_.compiler.is_clang else "-fnon-call-exceptions"
    # Clang would call a constructor by its second name only where the object may drop the first.
    if pass_.compiler.is_clang and pass_.compiler.major >= _KEEPS_CONSTRUCTORS_APART:
        options.append(("-Xclang", "-mno-constructor-aliases"))
    return pass_.with_options([*options, ("-fPIC",), (apart,)])
