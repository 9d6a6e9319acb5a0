"""The one place that sets Numba up. Import it only from modules that are loaded when a search needs them.

Rules for compiled code:

- Mark what Python calls, and what recurses, with `@njit`. Mark small helpers with `@inlined`.
- A recursive function must pass itself exactly the types that it takes. Give it a `signature`, and cast every literal:
  `np.int64(0)`, `np.bool_(False)`.
- Global arrays are frozen into the code. That is right for tables worked out from the sources, which name the cache's
  folder. Pass anything that is read from a data file, or larger than a megabyte, as an argument.
- Compiled code cannot read the clock. Give it the flag of `stop_after`, and ask `stopped(flag)`.
- Mixing `uint64` with signed integers gives floats. The bit operations here take and return `int64`.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar, cast, overload

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typeinfer import register_dispatcher
from numba.extending import intrinsic, register_jitable
from numpy.typing import NDArray

from ludotheque.runtime.cache import enable_cache

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")
StopFlag: TypeAlias = NDArray[np.uint8]

FLAG = types.uint8[::1]
"""A `StopFlag`, in a signature."""
_WATCH_EVERY = 0.1


@overload
def njit(function: F, /) -> F: ...
@overload
def njit(*, signature: Any = None, allocates: bool = True, fastmath: bool = False) -> Callable[[F], F]: ...
def njit(function: Any = None, /, *, signature: Any = None, allocates: bool = True, fastmath: bool = False) -> Any:
    """Compiles a function, once for all processes, to run without the interpreter's lock.

    That happens at its first call, or at once if it has a `signature`. A function that neither `allocates` nor returns
    arrays is spared their reference counts, which dominate a recursive search.
    """

    def decorate(function: Any) -> Any:
        options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
        dispatcher = numba.njit(_nrt=allocates, fastmath=fastmath, **options)(function)
        enable_cache(dispatcher)
        if signature is not None:
            with register_dispatcher(dispatcher):
                dispatcher.compile(signature)
            dispatcher.disable_compile()
        return dispatcher

    return decorate if function is None else decorate(function)


def inlined(function: F) -> F:
    """A helper that is compiled into its callers. It allocates no array, and does not recurse."""
    return cast(F, register_jitable(_nrt=False, forceinline=True, error_model="numpy")(function))


@contextmanager
def stop_after(seconds: float | None) -> Iterator[StopFlag]:
    """A flag that rises after so many seconds, if any, and when the block ends. Python may raise it: `flag[0] = 1`."""
    flag = np.zeros(1, np.uint8)
    timer = None if seconds is None else threading.Timer(min(seconds, threading.TIMEOUT_MAX), flag.fill, (1,))
    if timer:
        timer.daemon = True
        timer.start()
    try:
        yield flag
    finally:
        flag[0] = 1
        if timer:
            timer.cancel()


def in_threads(jobs: Sequence[Callable[[], T]], flag: StopFlag, watch: Callable[[], object] = lambda: None) -> list[T]:
    """Runs each job in a thread, while this one calls `watch` and can hear Ctrl-C. A failure raises the flag."""
    with ThreadPoolExecutor(len(jobs)) as pool:
        try:
            futures = [pool.submit(job) for job in jobs]
            while True:
                done, running = wait(futures, _WATCH_EVERY, "FIRST_EXCEPTION")
                for future in done:
                    future.result()
                if not running:
                    return [future.result() for future in futures]
                watch()
        except BaseException:
            flag[0] = 1
            raise


def _instruction(result: Any, arguments: Callable[..., tuple[Any, ...]], emit: Callable[..., Any]) -> Any:
    """A function of one or two arguments, for compiled code only, whose body is `emit(context, builder, ...)`."""

    def typed(*given: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return emit(context, builder, signature.args, *values)

        return result(*arguments(*given)), generate

    if arguments.__code__.co_argcount == 1:
        return intrinsic(lambda typing, first: typed(first))
    return intrinsic(lambda typing, first, second: typed(first, second))


def _on_bits(emit: Callable[[Any, Any], Any]) -> Callable[[Any], int]:
    function = _instruction(types.int64, lambda bits: (types.int64,), lambda _, builder, __, bits: emit(builder, bits))
    return cast(Callable[[Any], int], function)


def _emit_stopped(context: Any, builder: Any, kinds: Any, flag: Any) -> Any:
    value = builder.load_atomic(context.make_array(kinds[0])(context, builder, flag).data, "monotonic", 1)
    return builder.icmp_unsigned("!=", value, value.type(0))


def _emit_prefetch(context: Any, builder: Any, kinds: Any, array: Any, index: Any) -> Any:
    place = builder.gep(context.make_array(kinds[0])(context, builder, array).data, [index])
    word = ir.IntType(32)
    kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
    function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    builder.call(function, [builder.bitcast(place, cgutils.voidptr_t), word(0), word(3), word(1)])
    return context.get_dummy_value()


popcount = _on_bits(lambda builder, bits: builder.ctpop(bits))
"""How many of the 64 bits are set."""
lowest_bit = _on_bits(lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
"""The number of the lowest set bit, or 64."""
highest_bit = _on_bits(lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, cgutils.false_bit)))
"""The number of the highest set bit, or -1."""
shift_right: Callable[[Any, Any], int] = _instruction(
    types.int64,
    lambda bits, count: (types.int64, types.int64),
    lambda _, builder, __, bits, count: builder.lshr(bits, count),
)
"""`bits >> count`, bringing in zeros whatever the sign."""
stopped: Callable[[StopFlag], bool] = _instruction(types.boolean, lambda flag: (flag,), _emit_stopped)
"""Whether the flag is up. The read is atomic: a plain one would be hoisted out of a loop."""
prefetch: Callable[[NDArray[Any], Any], None] = _instruction(
    types.void, lambda array, index: (array, types.int64), _emit_prefetch
)
"""Starts fetching `array[index]` from memory, in an array of one dimension."""
