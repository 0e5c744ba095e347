from projects import HIP_PRELUDE

from ck_advisor.syntax.tokens import spell
from ck_advisor.verify.trial import Bench

HEADER = """\
// Größen, 大小
#define API
#define FORCE __attribute__((always_inline)) inline
namespace lib { inline namespace v1 {
template <int N, class... Ts> struct API box;
template <class T> struct API box<1, T> : T { using type = T; };
template <> struct box<0> {};
template <class T> FORCE T twice(T one) { return one + one; }
API inline int twice(char) { return 0; }
template <class T> using boxed = box<1, T>;
template <class T, int N = 2> constexpr bool fits = sizeof(T) < N;
} }
namespace other { template <class> struct box {}; using own = box<int>; }
""".replace("\n", "\r\n")


def index_of(project, position=0):
    return Bench(project.executor).indexes(project.passes()[position], [project.snapshot()])[0]


def test_a_family_has_every_specialisation_and_overload_with_exact_ranges(make_project):
    index = index_of(make_project({"lib.hpp": HEADER, "use.cpp": '#include "lib.hpp"\nlib::box<0> one;\n'}))
    lines = HEADER.split("\r\n")
    assert [each.text() for each in index.family("lib::box")] == lines[4:7]
    assert [each.text() for each in index.family("lib::v1::twice")] == lines[7:9]
    assert [each.text() for name in ("boxed", "fits") for each in index.family(f"lib::{name}")] == lines[9:11]
    partial = index.family("lib::box")[1]
    assert ([spell(item) for item in partial.pattern], spell(partial.bases[0])) == (["1", "T"], "T")
    [fits] = index.family("lib::fits")
    assert [(p.kind, p.name, p.has_default) for p in fits.template_parameters] == [
        ("type", "T", False),
        ("value", "N", True),
    ]


def test_uses_leave_out_the_same_name_in_another_namespace(make_project):
    project = make_project({"lib.hpp": HEADER, "use.cpp": '#include "lib.hpp"\nlib::box<0> one; // box\n'})
    index = index_of(project)
    uses = index.uses("lib::box")
    assert sorted(use.user.family for use in uses) == ["lib::boxed", "one"]
    assert {index.source(use.file)[use.start : use.end] for use in uses} == {b"box"}


def test_each_hip_pass_sees_its_own_definitions_on_an_architecture_unknown_to_libclang(make_project):
    sides = "#ifdef __HIP_DEVICE_COMPILE__\nstruct on_device {};\n#else\nstruct on_host {};\n#endif\n"
    project = make_project({"use.cpp": HIP_PRELUDE + sides}, "--offload-arch=gfx1152", hip=True)
    host, device = index_of(project, 0), index_of(project, 2)
    assert (bool(host.family("on_host")), bool(host.family("on_device"))) == (True, False)
    assert (bool(device.family("on_host")), bool(device.family("on_device"))) == (False, True)


def test_only_a_whole_word_marks_a_name_as_internal(make_project):
    internal, public = ["sort_impl", "SortImpl", "helper_of"], ["pimpl", "Tableaux", "simple", "implode"]
    index = index_of(make_project({"use.cpp": "".join(f"struct {name} {{}};\n" for name in internal + public)}))
    assert [each.name for each in index.definitions if each.is_internal] == internal
